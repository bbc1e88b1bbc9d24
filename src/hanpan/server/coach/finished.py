"""A finished game, whether it was played here or uploaded."""

import asyncio
from typing import Final, NamedTuple

from hanpan.core.record import Record
from hanpan.core.refusal import Denied
from hanpan.game_files import read_games
from hanpan.server.coach.messages import Reviewable
from hanpan.server.coach.service import CoachService
from hanpan.server.coach.storage import uploads
from hanpan.table.answers import SeatInfo
from hanpan.table.frames import seats_of
from hanpan.table.setup import Player, Setup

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


async def finished_game(coach: CoachService, id: str) -> Finished:
    if not id.startswith(UPLOADED):
        table, record = await coach.services.tables.finished_record(id)
        return Finished(id, record, seats_of(table), table.rounds, table.setup)
    text = await coach.stored.get(uploads, id)
    if text is None:
        raise Denied(404, "no_such_review")
    return await asyncio.to_thread(lambda: Finished.uploaded(id, stored_record(text)))
