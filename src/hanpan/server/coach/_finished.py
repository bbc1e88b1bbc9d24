"""A finished game, whether it was played here or uploaded."""

import asyncio
from typing import Final, NamedTuple

from hanpan._logs import read_games
from hanpan.core._record import Record
from hanpan.server._errors import Denied
from hanpan.server._frames import table_info
from hanpan.server._setup import Player, Setup
from hanpan.server._wire import SeatInfo
from hanpan.server.coach._office import Office
from hanpan.server.coach._shelf import uploads
from hanpan.server.coach._wire import Reviewable

UPLOADED: Final = "u"
"""Starts an upload's id. A table's is hexadecimal."""


class Finished(NamedTuple):
    id: str
    record: Record
    seats: tuple[SeatInfo, ...]
    rounds: int
    setup: Setup | None
    """Its table's, if it was played here."""

    @classmethod
    def uploaded(cls, id: str, record: Record) -> "Finished":
        seats = tuple(SeatInfo("person", name, None, False, False) for name in record.names)
        return cls(id, record, seats, len(record.replay().points), None)

    def shown_to(self, player: Player) -> Reviewable:
        seat = self.setup.seat_of(player) if self.setup else None
        return Reviewable(self.id, self.record.game.name, self.seats, self.rounds, seat)


def stored_record(text: str) -> Record:
    return next(item for item in read_games(text) if isinstance(item, Record))


async def finished_game(office: Office, id: str) -> Finished:
    if not id.startswith(UPLOADED):
        table, record = await office.services.rooms.finished_record(id)
        return Finished(id, record, table_info(table).seats, table.rounds, table.setup)
    text = await office.shelf.get(uploads, id)
    if text is None:
        raise Denied(404, "no_such_review")
    return await asyncio.to_thread(lambda: Finished.uploaded(id, stored_record(text)))
