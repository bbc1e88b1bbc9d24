"""The rules of Parade. Start with `PARADE.start(players)`."""

from hanpan.parade.rules.actions import Deal, Keep, ParadeAction, Play
from hanpan.parade.rules.cards import DECK, Card, cards
from hanpan.parade.rules.game import PARADE
from hanpan.parade.rules.line import leavers
from hanpan.parade.rules.scoring import score
from hanpan.parade.rules.state import ParadeState
from hanpan.parade.rules.view import ParadeView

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
