"""Combat skills (S31)."""
