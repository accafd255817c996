"""Between adventures (P6)."""
