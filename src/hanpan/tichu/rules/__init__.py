"""The rules of Tichu, in plain Python. Only they ever referee."""
