"""A screen's websocket: its protocol, and what each request does."""
