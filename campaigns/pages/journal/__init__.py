"""A player's Journal, at a table and on their page of a campaign."""
