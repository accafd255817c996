"""Searching, revealing the map, traps, treasure and triggers (7, 12, 14 to 17)."""
