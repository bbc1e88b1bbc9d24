"""The coach of Parade."""
