"""Everything that is stored, in one file: making it, keeping enough of them, and going back."""
