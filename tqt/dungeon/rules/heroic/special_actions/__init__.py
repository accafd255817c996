"""Special actions (H12)."""
