"""What the EW makes up in the middle of play (19.1)."""
