"""Resistance Alpha (S30)."""
