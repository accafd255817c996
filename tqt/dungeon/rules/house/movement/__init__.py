"""Movement (P1)."""
