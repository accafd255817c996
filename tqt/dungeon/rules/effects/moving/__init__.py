"""Effects that move a figure, stop it, or take it off the board."""
