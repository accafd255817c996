"""The advanced and optional rules, each a switch."""
