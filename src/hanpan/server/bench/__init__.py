"""`hanpan bench server`: many tables on a server of its own, and a bare echo server under the same load."""
