"""The pages on which an account browses and edits its cards."""
