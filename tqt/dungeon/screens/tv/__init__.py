"""What only the TV shows, and what its camera knows."""
