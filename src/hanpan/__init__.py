"""Learn, play and score Tichu and Parade.

The public API is what this package, `hanpan.tichu`, `hanpan.parade`, `hanpan.bots` and `hanpan.envs`
list in `__all__`. Everything else is private, and may change.
"""

from hanpan.core.game import DEALER, Game, State
from hanpan.core.record import Move, Record
from hanpan.core.refusal import IllegalMove, Refusal, Unreadable
from hanpan.core.words import explain
from hanpan.game_files import load_records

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
