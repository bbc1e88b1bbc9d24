"""The `hanpan` command. Each file with an `app` is one of its commands."""

from hanpan.cli.dispatch import main

__all__ = ["main"]
