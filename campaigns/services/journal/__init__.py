"""What is the players' own: their names and portraits, their notes and their deeds."""
