"""Spells, scrolls and other cards that are played (11, 12.6)."""
