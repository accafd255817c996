"""A table's HTTP pages."""
