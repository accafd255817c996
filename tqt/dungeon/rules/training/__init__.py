"""Supernatural Training (S30 to S33)."""
