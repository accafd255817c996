"""Terrain, and the links between levels (17.3)."""
