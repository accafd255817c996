"""Bots play a game many times, on every core, and the outcomes are added up."""
