"""Bots for both games. `make_bot("tichu", "strong")` gives one; subclass `Bot` to write your own."""

from hanpan.bots._bot import Bot
from hanpan.bots._registry import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
