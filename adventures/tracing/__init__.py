"""Finding the grid, the walls and the rock in a picture of a map."""
