"""The EW's own game boards."""
