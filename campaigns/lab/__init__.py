"""Whole campaigns in the balance lab: bots play them through the real services."""
