"""What an adventure makes of its figures: their sides, their traits and their gear (17.3)."""
