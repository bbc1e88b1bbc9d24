"""The coach of Tichu."""
