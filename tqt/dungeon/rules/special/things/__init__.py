"""What an adventure gives its figures to act on: objects, locks, actions and shops (17.3)."""
