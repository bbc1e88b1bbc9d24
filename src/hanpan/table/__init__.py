"""A table's setup, log, requests and frames, and what is due next.

It needs only the standard library, and has no sockets, database, clock or threads: callers pass the time in.
"""
