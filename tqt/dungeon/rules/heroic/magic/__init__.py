"""Magic (H11, H27, H28)."""
