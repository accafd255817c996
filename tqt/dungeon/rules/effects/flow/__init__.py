"""Effects that decide which other effects happen, to whom and when."""
