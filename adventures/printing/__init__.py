"""Pages for a printer: an adventure as in a book, and sheets and cards."""
