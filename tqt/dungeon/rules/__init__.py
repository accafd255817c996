"""The rules: the hooks, the basic procedures that call them, and the optional rules."""
