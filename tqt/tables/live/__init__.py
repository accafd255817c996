"""The tables that are in memory."""
