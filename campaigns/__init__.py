"""The EW's home: where an adventure from the library is taken to a table."""
