"""The analysis board, for a seat at a live table, a move of a finished round, or a typed position.

A page asks again and again, and each answer has a little more work in it, until it is `done`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from hanpan.coach.board import board
from hanpan.coach.findings import Board
from hanpan.coach.posed import ASKER
from hanpan.coach.rounds import read_option
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState, Seat
from hanpan.core.refusal import Denied
from hanpan.core.spec import GameSpec
from hanpan.games import spec_named
from hanpan.service.coach.finished import finished_rounds
from hanpan.service.coach.messages import Looking
from hanpan.service.encoding import encode
from hanpan.service.replays import SeatsRound, before_turn
from hanpan.service.routing import Call, Id, Number, Reply, Router
from hanpan.table.seats import seat_of
from hanpan.table.setup import Player, Setup

_MOST_STEPS: Final = 3

router = Router()


class _Asked(NamedTuple):
    """All that the analysis is given."""

    spec: GameSpec
    view: Any
    legal: Sequence[Any]
    move: list[Any]
    others: list[Any]
    looking: Looking


def _allows_hints(setup: Setup) -> bool:
    """A deal of a set is measured against a bot, which a hint would only copy."""
    return setup.settings.hints or (setup.solo and not setup.is_compared)


@router.post("/tables/{id}/analysis")
async def at_table(call: Call, player: Player, id: Id) -> Reply:
    looking, live = call.read(Looking), await call.host.tables.get(id)
    table, seat = live.table, seat_of(live.table.setup, player)
    if not _allows_hints(table.setup):
        raise Denied(403, "hints_off")
    if table.stage != "playing" or not table.state.legal(seat):
        raise Denied(409, "nothing_to_decide")
    call.host.spend("hint", call.address)
    asked = _asked(table.spec, table.state, seat, looking)
    await live.note_hint(seat)
    return Reply(await call.host.quick.run(_table_json, asked))


@router.post("/reviews/{id}/{round}/{seat}/{seq}/analysis")
async def in_review(call: Call, anybody: Player, id: Id, round: Number, seat: Number, seq: Number) -> Reply:
    looking, finished = call.read(Looking), await finished_rounds(call.host, id, anybody, seat)
    call.host.spend("hint", call.address)
    return Reply(
        await call.host.quick.run(_review_json, SeatsRound(finished.game, round, seat), seq, looking)
    )


@router.post("/analysis/{game}")
async def of_typed(call: Call, game: str) -> Reply:
    if len(call.body) > call.host.limits.message_bytes:
        raise Denied(413, "message_too_large", limit=call.host.limits.message_bytes)
    looking, spec = call.read(Looking), spec_named(game)
    call.host.spend("hint", call.address)
    return Reply(await call.host.quick.run(_typed_json, spec, looking))


def _table_json(asked: _Asked) -> str:
    return encode(_board(asked))


def _review_json(of: SeatsRound, seq: int, looking: Looking) -> str:
    state, played = before_turn(of, seq)
    asked = _asked(of.game.spec, state, of.seat, looking)
    return encode(_board(asked, [played]))


def _typed_json(spec: GameSpec, looking: Looking) -> str:
    posed = spec.coach().posed(Fields(looking.position or {}))
    asked = _Asked(spec, posed.view, posed.legal, [], [], looking)
    if looking.move or looking.other:
        asked = _asked(spec, posed.dealt(0).replay(), ASKER, looking)._replace(view=posed.view)
    return encode(replace(_board(asked), assumed=posed.assumed, names=posed.names))


def _asked(spec: GameSpec, state: AnyState, seat: Seat, looking: Looking) -> _Asked:
    move, others = (
        [read_option(spec.game, state, seat, each)] if each else [] for each in (looking.move, looking.other)
    )
    return _Asked(spec, state.view(seat), state.legal(seat), move, others, looking)


def _board(asked: _Asked, played: Sequence[Any] = ()) -> Board:
    spec, view, legal, move, others, looking = asked
    steps = min(looking.step, _MOST_STEPS)
    return board(
        spec.coach(),
        view,
        legal,
        move,
        others,
        played=played,
        cards=looking.cards,
        steps=steps,
        whole=looking.whole,
    )
