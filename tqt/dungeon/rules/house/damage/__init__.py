"""Elemental damage (P5)."""
