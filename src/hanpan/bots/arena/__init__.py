"""Bots play each other over duplicate deals, in this process, on local cores or on a Dask cluster."""
