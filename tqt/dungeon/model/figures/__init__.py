"""What an adventure can make of a figure: its side, its traits and its belongings (17.3)."""
