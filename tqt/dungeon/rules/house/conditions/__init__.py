"""Conditions, and what happens at 0 LP or MP (P4)."""
