"""From a table's state to the bytes that each screen is sent."""
