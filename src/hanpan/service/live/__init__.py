"""A table that is being played: its connections, its messages, and what is due at it."""
