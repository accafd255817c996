"""tqt: the Evil Warlock's table."""
