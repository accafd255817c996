"""Steering a TV's camera from the host's screen, and a TV that lies flat under miniatures."""
