"""Showing handouts, cards and close-ups on the screens of a table, and playing sounds."""
