"""The library of adventures, their file format and importers."""
