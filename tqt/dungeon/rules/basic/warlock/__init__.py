"""The EW's overrides (19)."""
