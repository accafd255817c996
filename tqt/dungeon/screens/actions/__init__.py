"""Beside the offers of the row of actions: fitting a phone, asking, and hints."""
