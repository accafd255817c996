"""Attacks and shots (H8, H9)."""
