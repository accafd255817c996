"""Effects on an adventure's objects, locks and shops."""
