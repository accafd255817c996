"""Quest Cards adventures: their file, and the editor."""
