"""Special turns (H4)."""
