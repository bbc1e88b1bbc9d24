"""A game's finished rounds, whether it was played here or uploaded."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.service.coach.messages import Reviewable
from hanpan.service.host import Host
from hanpan.service.replays import StoredGame, outline
from hanpan.table.answers import PlayedBy, SeatInfo
from hanpan.table.frames import seats_of
from hanpan.table.lineups import runs_of, seats_in
from hanpan.table.log import Table
from hanpan.table.seats import require_shown
from hanpan.table.setup import Player, Setup

UPLOADED: Final = "u"
"""Starts an upload's id, after the host's prefix. A table's is hexadecimal."""


class Finished(NamedTuple):
    id: str
    game: StoredGame
    seats: tuple[SeatInfo, ...]
    rounds: int
    setup: Setup | None
    """Its table's, if it was played here."""
    played_by: tuple[PlayedBy, ...] = ()
    going_on: bool = False

    @classmethod
    def uploaded(cls, id: str, text: str, game: str, names: Sequence[Sequence[str]]) -> "Finished":
        seats = tuple(SeatInfo("person", name, None, False, False) for name in names[0])
        others = runs_of(
            PlayedBy(seat, round, round, replace(first, name=each[seat]))
            for seat, first in enumerate(seats)
            for round, each in enumerate(names, 1)
            if each[seat] != first.name
        )
        return cls(id, StoredGame.uploaded(GAMES[game], text), seats, len(names), None, others)

    def seats_in(self, round: int) -> tuple[SeatInfo, ...]:
        return seats_in(self.seats, self.played_by, round)

    def shown_to(self, player: Player) -> Reviewable:
        seat = self.setup.seat_of(player) if self.setup else None
        return Reviewable(
            self.id,
            self.game.spec.name,
            self.seats,
            self.rounds,
            seat,
            self.played_by,
            going_on=self.going_on,
            may_play_again=self.may_play_again,
        )

    @property
    def may_play_again(self) -> bool:
        return not self.going_on or bool(self.setup and self.setup.solo)


async def open_table(host: Host, id: str, asker: Player, seat: int | None) -> Table | None:
    """The table, or None for an upload. While a match goes on, its players may see only their own seats."""
    if id.startswith(host.id_prefix + UPLOADED):
        return None
    table = (await host.tables.get(id)).table
    require_shown(table.setup, asker)
    own = table.setup.seat_of(asker)
    if table.stage != "over" and (not table.rounds or own is None or seat not in (None, own)):
        raise Denied(409, "not_over")
    return table


async def playable_again(host: Host, id: str, asker: Player, seat: int) -> Finished:
    finished = await finished_rounds(host, id, asker, seat)
    if not finished.may_play_again:
        raise Denied(409, "not_over")
    return finished


async def finished_rounds(host: Host, id: str, asker: Player, seat: int | None = None) -> Finished:
    if table := await open_table(host, id, asker, seat):
        game, going_on = await host.tables.stored_game(table), table.stage != "over"
        return Finished(
            id, game, seats_of(table), table.rounds, table.setup, table.lineups.played_by, going_on
        )
    text = await host.texts.get("uploads", id)
    if text is None:
        raise Denied(404, "no_such_review")
    return Finished.uploaded(id, text, *await host.replays.run(outline, text))
