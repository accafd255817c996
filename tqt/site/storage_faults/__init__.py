"""What a page says when the disk is full or read-only, or the database is locked or damaged."""
