"""States of body and mind (H20 to H25)."""
