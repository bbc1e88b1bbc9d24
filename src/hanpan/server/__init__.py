"""The web server. Private: start it with `hanpan serve`."""
