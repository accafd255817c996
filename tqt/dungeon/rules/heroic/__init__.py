"""The Heroic Rules: each a switch that plugs into the hooks."""
