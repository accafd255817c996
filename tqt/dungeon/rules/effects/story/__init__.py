"""Effects with which an adventure changes its map and tells its story."""
