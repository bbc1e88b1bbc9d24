"""Whose each round and each move of a table was, when people have come, gone and been covered for."""

from collections.abc import Sequence

from hanpan.core.game import DEALER
from hanpan.core.record import Move, Record
from hanpan.table.setup import Chair


class Credits:
    """Fills a record from a table's log. A round is credited to whoever has the seat at the end of the game,
    unless somebody who has left played in it.
    """

    def __init__(self, record: Record) -> None:
        self._record = record
        self._chairs: Sequence[Chair] = ()
        self._round = 0
        self._played: dict[int, set[int]] = {}
        """By seat: the rounds in which its present person has moved."""
        self._left: dict[tuple[int, int], str] = {}
        """By round and seat: the name of somebody who played there, and has left."""
        self._bots_moves: list[tuple[int, int, int]] = []
        """The place, round and seat of each."""
        self.in_bots_seats: set[int] = set()
        """The places of the moves that were made while their seat was a bot's own."""

    def note_chairs(self, chairs: Sequence[Chair]) -> None:
        for seat in [seat for seat in self._played if not chairs[seat].player]:
            for round in self._played.pop(seat):
                self._left[round, seat] = self._chairs[seat].name
        self._chairs = chairs

    def note_move(self, move: Move, stood_in: bool) -> None:
        if move.action.do == "deal":
            self._round += 1
        elif move.seat != DEALER:
            if not self._chairs[move.seat].player:
                self.in_bots_seats.add(len(self._record.moves))
            if stood_in or not self._chairs[move.seat].player:
                self._bots_moves.append((len(self._record.moves), self._round, move.seat))
            else:
                self._played.setdefault(move.seat, set()).add(self._round)
        self._record.moves.append(move)

    def finish(self) -> Record:
        record, chairs = self._record, self._chairs
        # A round that two people shared goes to the one who stayed.
        left = {at: name for at, name in self._left.items() if at[0] not in self._played.get(at[1], ())}
        for round in range(1, max(self._round, 1) + 1):
            record.credit(round, [left.get((round, seat), chair.name) for seat, chair in enumerate(chairs)])
        record.by_bot = {
            place for place, round, seat in self._bots_moves if chairs[seat].player or (round, seat) in left
        }
        return record
