"""The rules of Parade, in plain Python. Only they ever referee."""
