"""A table in the database: its history, and copying it out and in."""
