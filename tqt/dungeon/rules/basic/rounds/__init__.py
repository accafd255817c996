"""Rounds, turns and action points (4, 5, 13)."""
