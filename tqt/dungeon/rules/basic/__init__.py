"""The Basic Rules, a module per subject."""
