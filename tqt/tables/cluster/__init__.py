"""Several workers that hold the same table."""
