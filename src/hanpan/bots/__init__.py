"""Bots for both games. `make_bot("tichu", "strong")` gives one; subclass `Bot` to write your own."""

from hanpan.bots.levels import make_bot
from hanpan.core.bot import Bot
from hanpan.core.spec import LEVELS

__all__ = ["LEVELS", "Bot", "make_bot"]
