"""Magic skills (S33)."""
