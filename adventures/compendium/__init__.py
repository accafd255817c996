"""An account's own sheets and cards, laid over the bundled ones."""
