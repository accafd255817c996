"""Packs: cards, boards, adventures, a diagram and settings in one file, to give to a friend."""
