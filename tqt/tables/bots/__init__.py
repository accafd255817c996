"""Running the bots of a live table."""
