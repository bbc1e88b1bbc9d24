"""A position from a review as a puzzle. Any move can be tried, and the review's own judgment marks it."""

from dataclasses import replace
from typing import Any

from hanpan.coach.advice import explain_move
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState
from hanpan.core.refusal import Denied, IllegalMove
from hanpan.service.coach.finished import finished_rounds
from hanpan.service.encoding import encode
from hanpan.service.progress.messages import Attempt, Marked, Puzzle, Selection
from hanpan.service.replays import SeatsRound
from hanpan.service.routing import Call, Id, Number, Reply, Router
from hanpan.table.setup import Player

router = Router("/puzzles/{id}/{round}/{seat}/{seq}")


@router.get("")
async def pose(call: Call, player: Player, id: Id, round: Number, seat: Number, seq: Number) -> Reply:
    of = await _round(call, player, id, round, seat)
    return Reply(await call.host.replays.run(puzzle_json, of, seq))


@router.post("/preview")
async def preview(call: Call, player: Player, id: Id, round: Number, seat: Number, seq: Number) -> Reply:
    cards, of = call.read(Selection).cards, await _round(call, player, id, round, seat)
    return Reply(await call.host.replays.run(preview_json, of, seq, cards))


@router.post("/answer")
async def answer(call: Call, player: Player, id: Id, round: Number, seat: Number, seq: Number) -> Reply:
    tried, of = call.read(Attempt).action, await _round(call, player, id, round, seat)
    call.host.spend("hint", call.address)
    return Reply(await call.host.quick.run(marked_json, of, seq, tried))


async def _round(call: Call, player: Player, id: str, round: int, seat: int) -> SeatsRound:
    return SeatsRound((await finished_rounds(call.host, id, player, seat)).game, round, seat)


def puzzle_json(of: SeatsRound, seq: int) -> str:
    state, _ = _position(of, seq)
    choices = of.game.spec.game.choices(state, of.seat)
    return encode(Puzzle(state.view(of.seat), choices, of.seat not in state.waiting))


def preview_json(of: SeatsRound, seq: int, cards: list[str]) -> str:
    return encode(of.game.spec.game.preview(_position(of, seq)[0], of.seat, cards))


def marked_json(of: SeatsRound, seq: int, tried: dict[str, Any] | None) -> str:
    (state, in_game), spec, seat = _position(of, seq), of.game.spec, of.seat
    if tried is None:
        move = in_game
    elif tried == {"do": "wait"} and seat not in state.waiting:
        move = None
    elif refusal := state.check(seat, move := spec.game.read_action(Fields(tried))):
        raise IllegalMove(refusal)
    coach, view = spec.coach(), state.view(seat)
    explanation = explain_move(coach, view, state.legal(seat), move)
    return encode(Marked(coach.show(view, move), explanation, coach.show(view, in_game)))


def _position(of: SeatsRound, seq: int) -> tuple[AnyState, Any]:
    """The game before one of the seat's turns, and the move that was then made."""
    for turn in of.turns():
        if turn.seq == seq:
            record = of.game.record()
            return replace(record, moves=record.moves[:seq]).replay(), turn.played
    raise Denied(404, "no_such_move")
