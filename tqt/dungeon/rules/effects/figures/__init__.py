"""Effects that change a figure."""
