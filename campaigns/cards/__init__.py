"""Round the Quest Cards table: starting a game, and the Characters who outlast it."""
