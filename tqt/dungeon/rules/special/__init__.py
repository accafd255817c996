"""An adventure's special rules (17.3): firing them, and the things that they act on."""
