"""The kinds of trigger, and their conditions. A module here is found without a list."""
