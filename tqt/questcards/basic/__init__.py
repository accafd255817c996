"""The rules that every game of Quest Cards uses."""
