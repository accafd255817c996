"""General skills (S32)."""
