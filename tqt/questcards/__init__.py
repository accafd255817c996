"""Quest Cards, the game for nights with no Warlock."""
