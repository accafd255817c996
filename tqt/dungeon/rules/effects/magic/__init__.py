"""Effects that belong to spells and other magic."""
