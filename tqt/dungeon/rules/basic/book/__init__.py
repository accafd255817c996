"""A table with no map, where the EW reads a printed adventure and tells the app what it holds."""
