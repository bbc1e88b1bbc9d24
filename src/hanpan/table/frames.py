"""What is shown of a table. Everything that a seat or a spectator is sent is built here, from views."""

from collections.abc import Container, Sequence
from typing import Any

from hanpan.core.game import Event
from hanpan.core.record import Record
from hanpan.core.refusal import Denied, quote
from hanpan.table.alone import alone_info
from hanpan.table.answers import AtClub, FormerSeat, Frame, Replay, ReplayStep, SeatAsk, SeatInfo, TableInfo
from hanpan.table.asks import deciders, is_at_once, is_granted, wanted_seat
from hanpan.table.log import Table
from hanpan.table.setup import Ask, Player, visitor_id
from hanpan.table.timing import countdown


def seats_of(table: Table, online: Container[Player] = ()) -> tuple[SeatInfo, ...]:
    return tuple(SeatInfo.of(chair, chair.player in online) for chair in table.setup.chairs)


def table_info(table: Table, now: float, online: Container[Player] = (), spectators: int = 0) -> TableInfo:
    return TableInfo(**settled_info(table, online, spectators), **info_of_play(table, now))


def settled_info(table: Table, online: Container[Player] = (), spectators: int = 0) -> dict[str, Any]:
    """The fields of `TableInfo` that follow from the setup, the stage and who is there."""
    setup = table.setup
    return {
        "id": table.id,
        "code": table.code,
        "game": setup.game,
        "stage": table.stage,
        "options": table.state.options,
        "settings": setup.settings,
        "seats": seats_of(table, online),
        "host": setup.seat_of(setup.host),
        "spectators": spectators,
        "rematch": setup.rematch,
        "occasion": setup.occasion,
        "club": _at_club(table),
        "asks": tuple(_seat_ask(table, ask, online) for ask in setup.asks),
        "former": tuple(
            FormerSeat(visitor_id(table.id, it.player), it.name, it.seat, it.why) for it in setup.former
        ),
        "listed": setup.listed,
        "ended": setup.ended,
        "taken_back": setup.taken_back,
    }


def info_of_play(table: Table, now: float) -> dict[str, Any]:
    """The other fields, which any move can change."""
    alone = alone_info(table)
    return {
        "waiting": () if alone and alone.passing else table.waiting,
        "countdown": countdown(table, now),
        "stand_ins": table.stand_ins.moves,
        "rounds": table.rounds,
        "played_by": table.lineups.played_by,
        "alone": alone,
    }


def _at_club(table: Table) -> AtClub | None:
    club = table.setup.club
    return AtClub(club.id, club.name, club.number) if club else None


def _seat_ask(table: Table, ask: Ask, online: Container[Player]) -> SeatAsk:
    setup = table.setup
    people = deciders(setup, ask, online) if table.stage != "over" else ()
    return SeatAsk(
        visitor=visitor_id(table.id, ask.player),
        name=ask.name,
        seat=wanted_seat(setup, ask),
        state="granted" if is_granted(setup, ask, online) else ask.state,
        at_once=is_at_once(table, ask, online),
        deciders=tuple(seat for seat, person in setup.people if person in people),
    )


def choices_of(table: Table, seat: int | None) -> object:
    in_play = table.setup.started and table.setup.ended != "given_up"
    return table.game.choices(table.state, seat) if in_play and seat is not None else None


def frame(table: Table, info: TableInfo, events: Sequence[Event], seat: int | None) -> Frame:
    """`seat` is `None` for a spectator."""
    view = table.state.view(seat) if table.setup.started else None
    return Frame(table.seq, seat, view, choices_of(table, seat), list(events), info)


def summary(table: Table) -> dict[str, Any]:
    """The part of a `GameSummary` that is the same for every seat."""
    return {
        "game": table.setup.game,
        "occasion": table.setup.occasion,
        "stage": table.stage,
        "seats": seats_of(table),
        "totals": table.totals,
        "rounds": table.rounds,
        "winners": table.state.winners,
        "given_up": table.setup.ended == "given_up",
        "club": _at_club(table),
        "practice": table.setup.taken_back > 0,
        "weights": table.setup.weights,
        "played_by": table.lineups.played_by,
    }


def replay(info: TableInfo, record: Record, round: int, seat: int) -> Replay:
    """One round of a finished game, with every hand shown."""
    if not 0 <= seat < record.players:
        raise Denied(422, "no_such_seat", seat=quote(seat))
    state, steps = record.new_state(), []
    for seq, move in enumerate(record.moves):
        wanted = len(state.points) + 1 == round
        events = state.apply(move.seat, move.action)
        if wanted:
            hands = [list(state.view(each).hand) for each in range(state.players)]
            absent = move.seat if seq in record.by_bot else None
            steps.append(ReplayStep(state.move_count, state.view(seat), list(events), hands, absent))
    rounds = len(state.points)
    if not 1 <= round <= rounds:
        raise Denied(404, "no_such_round", rounds=rounds)
    return Replay(info, seat, round, rounds, steps)
