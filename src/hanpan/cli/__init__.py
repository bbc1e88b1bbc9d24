"""The `hanpan` command. Each `_NAME.py` with an `app` is one of its commands."""

from hanpan.cli.dispatch import main

__all__ = ["main"]
