"""Following miniatures on a map: the screen copies what happens on the real board."""
