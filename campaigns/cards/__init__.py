"""Starting a game of Quest Cards, and the Characters that are kept between games."""
