"""Items (P7)."""
