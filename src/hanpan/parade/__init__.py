"""The rules of Parade. Start with `PARADE.start(players)`."""

from hanpan.parade._actions import Deal, Keep, ParadeAction, Play
from hanpan.parade._cards import DECK, Card, cards
from hanpan.parade._game import PARADE
from hanpan.parade._line import leavers
from hanpan.parade._scoring import score
from hanpan.parade._state import ParadeState
from hanpan.parade._view import ParadeView

__all__ = [
    "DECK",
    "PARADE",
    "Card",
    "Deal",
    "Keep",
    "ParadeAction",
    "ParadeState",
    "ParadeView",
    "Play",
    "cards",
    "leavers",
    "score",
]
