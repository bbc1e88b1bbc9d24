"""Learn, play and score Tichu and Parade.

The public API is what this package, `hanpan.tichu`, `hanpan.parade`, `hanpan.bots` and `hanpan.envs`
list in `__all__`. Everything else is private, and may change.
"""

from hanpan._logs import load_records
from hanpan._words import explain
from hanpan.core._game import DEALER, Game, State
from hanpan.core._record import Move, Record
from hanpan.core._refusal import IllegalMove, Refusal, Unreadable

__all__ = [
    "DEALER",
    "Game",
    "IllegalMove",
    "Move",
    "Record",
    "Refusal",
    "State",
    "Unreadable",
    "explain",
    "load_records",
]
