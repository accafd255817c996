"""Movement (H6)."""
