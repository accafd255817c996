"""The hall, and campaigns: all that is kept from one game to the next."""
