"""Describes the fields of cards and adventures, for every form that shows them."""
