"""The cards that an account plays with: its own changes, and those that came in files."""
