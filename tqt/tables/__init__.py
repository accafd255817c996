"""Live tables for any game: seats, storage and sockets."""
