"""An adventurer, played by the app."""
