"""Attacks, shots, their fumbles and their wounds (8, 9)."""
