"""The numbers that a special rule can work out. A module here is found without a list."""
