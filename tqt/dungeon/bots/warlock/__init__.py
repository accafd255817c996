"""The Evil Warlock, played by the app."""
