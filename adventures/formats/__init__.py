"""Reading and writing adventure files and pictures."""
