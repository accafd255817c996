"""What each audience may know of a game."""
