"""What the values and effects on a card do."""
