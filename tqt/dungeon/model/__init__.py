"""The game as plain data: its state, adventures, cards, parties and effects."""
