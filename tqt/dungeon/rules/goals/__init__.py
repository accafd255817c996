"""Judging an adventure's objectives, and its ending and rewards (17.6)."""
