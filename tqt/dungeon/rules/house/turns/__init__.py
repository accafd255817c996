"""Kinds of action, and the order of turns (P2, P3)."""
