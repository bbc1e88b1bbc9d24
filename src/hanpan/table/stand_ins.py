"""Which moves bots have made for people. It follows from a table's log."""

from hanpan.table.answers import StandInMove
from hanpan.table.setup import Setup, StoodIn


class StandIns:
    def __init__(self) -> None:
        self.moves: tuple[StandInMove, ...] = ()
        """Of the present deal."""
        self.missed: dict[int, int] = {}
        """By seat: how many times in a row its clock has run out."""
        self._events = 0

    def new_deal(self) -> None:
        self.moves, self._events = (), 0

    def note_move(self, seat: int, why: StoodIn | None, events: int) -> None:
        if why:
            self.moves += (StandInMove(seat, self._events, why),)
        if why == "clock":
            self.missed[seat] = self.missed.get(seat, 0) + 1
        elif self.missed:
            self.missed.pop(seat, None)
        self._events += events

    def note_setup(self, before: Setup, after: Setup) -> None:
        self.missed = {
            seat: times for seat, times in self.missed.items() if before.chairs[seat] == after.chairs[seat]
        }
