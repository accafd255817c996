"""The screens of a table with no map, where each figure is a card with its dials."""
