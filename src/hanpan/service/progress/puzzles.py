"""A position from a review as a puzzle. Any move can be tried, and the review's own judgment marks it."""

from typing import Any

from hanpan.coach.board import compare
from hanpan.coach.ranking import ranking_of
from hanpan.coach.rounds import read_option
from hanpan.service.coach.finished import finished_rounds
from hanpan.service.encoding import encode
from hanpan.service.progress.messages import Attempt, Marked, Puzzle, Selection
from hanpan.service.replays import SeatsRound, before_turn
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
    state, _ = before_turn(of, seq)
    choices = of.game.spec.game.choices(state, of.seat)
    return encode(Puzzle(state.view(of.seat), choices, of.seat not in state.waiting))


def preview_json(of: SeatsRound, seq: int, cards: list[str]) -> str:
    return encode(of.game.spec.game.preview(before_turn(of, seq)[0], of.seat, cards))


def marked_json(of: SeatsRound, seq: int, tried: dict[str, Any] | None) -> str:
    (state, in_game), spec, seat = before_turn(of, seq), of.game.spec, of.seat
    move = in_game if tried is None else read_option(spec.game, state, seat, tried)
    coach, view, legal = spec.coach(), state.view(seat), state.legal(seat)
    ranking = ranking_of(coach, view, legal)
    is_wrong = ranking.mark(ranking.adviser.listed(move)) == "mistake"
    comparison = compare(coach, view, legal, [move], [] if is_wrong else [in_game])
    return encode(Marked(comparison, coach.show(view, in_game)))
