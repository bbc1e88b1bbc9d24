"""The present deal of a table at which one person plays alone, kept so that a move can be taken back."""

import pickle
from typing import NamedTuple

from hanpan.core.game import AnyState
from hanpan.core.record import Move
from hanpan.table.setup import StoodIn


class Made(NamedTuple):
    move: Move
    stood_in: StoodIn | None
    chosen: bool
    """By the person, and not for them."""


class ThisDeal:
    """It goes back by playing the deal again, so the work does not grow with the match."""

    def __init__(self, before: AnyState) -> None:
        self._before, self._first_seq = pickle.dumps(before), before.move_count
        self._moves: list[Made] = []
        self.last_choice: int | None = None
        """The `seq` at which the person last chose a move."""

    def note(self, made: Made) -> None:
        if made.chosen:
            self.last_choice = self._first_seq + len(self._moves)
        self._moves.append(made)

    def until(self, seq: int) -> tuple[AnyState, list[Made]]:
        """The state before the deal, and the moves that lead from it to `seq`."""
        return pickle.loads(self._before), self._moves[: seq - self._first_seq]
