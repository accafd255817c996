"""The balance lab: bots play an adventure of the library. docs/lab.md describes it."""
