"""Everything that is stored, in one file: writing it, keeping the last few, and going back."""
