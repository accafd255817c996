"""What a special rule can test. A module here is found without a list."""
