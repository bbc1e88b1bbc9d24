"""What is shown of a table. Everything that a seat or a spectator is sent is built here, from views."""

from collections.abc import Container, Sequence
from typing import Any

from hanpan.core.game import Event
from hanpan.core.record import Record
from hanpan.core.refusal import Denied
from hanpan.table.answers import Frame, Replay, ReplayStep, SeatInfo, TableInfo
from hanpan.table.log import Table
from hanpan.table.setup import Player
from hanpan.table.timing import countdown


def seats_of(table: Table, online: Container[Player] = ()) -> tuple[SeatInfo, ...]:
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


def table_info(table: Table, now: float, online: Container[Player] = (), spectators: int = 0) -> TableInfo:
    setup = table.setup
    return TableInfo(
        id=table.id,
        code=table.code,
        game=setup.game,
        stage=table.stage,
        options=table.state.options,
        settings=setup.settings,
        seats=seats_of(table, online),
        host=setup.seat_of(setup.host),
        waiting=table.waiting,
        countdown=countdown(table, now),
        spectators=spectators,
        rematch=setup.rematch,
        occasion=setup.occasion,
    )


def frame(table: Table, info: TableInfo, events: Sequence[Event], seat: int | None) -> Frame:
    """`seat` is `None` for a spectator."""
    started = table.setup.started
    view = table.state.view(seat) if started else None
    choices = table.game.choices(table.state, seat) if started and seat is not None else None
    return Frame(table.seq, seat, view, choices, list(events), info)


def summary(table: Table) -> dict[str, Any]:
    """The part of a `GameSummary` that is the same for every seat."""
    return {
        "game": table.setup.game,
        "stage": table.stage,
        "seats": seats_of(table),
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
    return Replay(table_info(table, table.updated), seat, round, table.rounds, steps)
