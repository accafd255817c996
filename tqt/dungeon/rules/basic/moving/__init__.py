"""Movement (6)."""
