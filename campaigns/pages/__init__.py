"""A campaign's pages, for its EW and for its players."""
