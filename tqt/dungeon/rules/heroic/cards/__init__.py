"""Heroic and Ill-Fated cards (H26, H29)."""
