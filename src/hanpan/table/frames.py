"""What is shown of a table. Everything that a seat or a spectator is sent is built here, from views."""

from collections.abc import Container, Sequence
from typing import Any

import orjson

from hanpan.core.game import Event
from hanpan.core.record import Record
from hanpan.server.errors import Denied
from hanpan.server.live.connection import encode
from hanpan.table.log import Table
from hanpan.table.messages import Frame, Replay, ReplayStep, SeatInfo, TableInfo
from hanpan.table.setup import Player
from hanpan.table.timing import countdown


def _seats(table: Table, online: Container[Player]) -> tuple[SeatInfo, ...]:
    return tuple(
        SeatInfo(
            kind="person" if chair.player else "bot" if chair.level else "empty",
            name=chair.name,
            level=chair.level,
            online=chair.player in online if chair.player else bool(chair.level),
            covered=bool(chair.covered),
        )
        for chair in table.setup.chairs
    )


def table_info(table: Table, online: Container[Player] = (), spectators: int = 0) -> TableInfo:
    setup = table.setup
    return TableInfo(
        id=table.id,
        code=table.code,
        game=setup.game,
        stage=table.stage,
        options=table.state.options,
        settings=dict(setup.settings),
        seats=_seats(table, online),
        host=setup.seat_of(setup.host),
        waiting=table.waiting,
        countdown=countdown(table),
        spectators=spectators,
        rematch=setup.rematch,
        occasion=setup.occasion,
    )


class Frames:
    """Each seat's frame of one moment, as text.

    Most of a view is the same for every seat, so a field that equals the last seat's is not encoded again.
    """

    def __init__(self, table: Table, info: TableInfo, events: Sequence[Event]) -> None:
        self._table, self._info, self._events = table, info, list(events)
        self._encoded: dict[str, tuple[object, orjson.Fragment]] = {}

    def of(self, seat: int | None) -> str:
        table, view, choices = self._table, None, None
        if table.setup.started:
            seen = table.state.view(seat)
            view = {name: self._encode(name, getattr(seen, name)) for name in seen.__dataclass_fields__}
            choices = None if seat is None else table.game.choices(table.state, seat)
        return encode(Frame(table.seq, seat, view, choices, self._events, self._info))

    def _encode(self, name: str, value: object) -> object:
        if not isinstance(value, tuple):
            return value
        if name not in self._encoded or self._encoded[name][0] != value:
            self._encoded[name] = value, orjson.Fragment(orjson.dumps(value))
        return self._encoded[name][1]


def summary(table: Table) -> dict[str, Any]:
    """The part of a `GameSummary` that is the same for every seat."""
    return {
        "game": table.setup.game,
        "stage": table.stage,
        "seats": _seats(table, ()),
        "totals": [sum(column) for column in zip(*table.state.points, strict=True)],
        "rounds": table.rounds,
        "winners": table.state.winners,
    }


def replay(table: Table, record: Record, round: int, seat: int) -> Replay:
    """One round of a finished game, with every hand shown."""
    if not 1 <= round <= table.rounds:
        raise Denied(404, "field_range", name="round", least=1, most=table.rounds)
    state, steps = record.new_state(), []
    for move in record.moves:
        wanted = len(state.points) + 1 == round
        events = state.apply(move.seat, move.action)
        if wanted:
            hands = [list(state.view(each).hand) for each in range(state.players)]
            steps.append(ReplayStep(state.move_count, state.view(seat), list(events), hands))
    return Replay(table_info(table), seat, round, table.rounds, steps)
