"""One campaign in one file: exporting it, and importing it here or on another install."""
