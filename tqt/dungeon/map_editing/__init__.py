"""Changing the map of a running game, and carrying the changes over to another copy of it."""
