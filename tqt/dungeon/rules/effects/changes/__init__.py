"""Effects that change what a figure is and what it owns, and the treasure deck."""
