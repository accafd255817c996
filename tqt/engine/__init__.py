"""What every game shares: prompts, hooks, seeded dice and saves. No Django."""
