"""The coach at a live table: a hint for one's own seat, and a bot's reasons once a round is over."""

import asyncio

from fastapi import APIRouter, Response

from hanpan.coach.advice import explain_move, hint
from hanpan.coach.rounds import Turn, played_round
from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import AddressDep, PlayerDep
from hanpan.server.coach.messages import HintAt, Id, Number
from hanpan.server.coach.service import CoachDep, CoachService, spend
from hanpan.table.log import Table
from hanpan.table.seats import seat_of
from hanpan.table.setup import Player, Setup

router = APIRouter(prefix="/tables/{id}")


def _allows_hints(setup: Setup) -> bool:
    """A daily deal or a challenge is measured against a bot, which a hint would only copy."""
    return setup.settings.hints or (setup.solo and (setup.occasion or {}).get("kind") != "deal")


@router.get("/hint")
async def give_hint(id: Id, coach: CoachDep, player: PlayerDep, address: AddressDep) -> Response:
    table = (await coach.services.tables.get(id)).table
    seat, seq = seat_of(table.setup, player), table.seq
    if not _allows_hints(table.setup):
        raise Denied(403, "hints_off")
    legal = table.state.legal(seat) if table.stage == "playing" else ()
    if not legal:
        return json_response(HintAt(seq, None))
    spend(coach.hints, address)
    return json_response(
        HintAt(seq, await coach.quick.run(hint, table.spec.coach(), table.state.view(seat), legal))
    )


@router.get("/why/{round}/{seat}")
async def list_moves(id: Id, round: Number, seat: Number, coach: CoachDep, player: PlayerDep) -> Response:
    table, turns = await _bot_turns(coach, id, round, seat, player)
    return json_response([turn.shown(table.spec.coach()) for turn in turns])


@router.get("/why/{round}/{seat}/{seq}")
async def explain(
    id: Id,
    round: Number,
    seat: Number,
    seq: Number,
    coach: CoachDep,
    player: PlayerDep,
    address: AddressDep,
) -> Response:
    table, turns = await _bot_turns(coach, id, round, seat, player)
    turn = next((turn for turn in turns if turn.seq == seq), None)
    if turn is None:
        raise Denied(404, "no_such_move")
    spend(coach.hints, address)
    return json_response(
        await coach.quick.run(explain_move, table.spec.coach(), turn.view, turn.legal, turn.played)
    )


async def _bot_turns(
    coach: CoachService, id: str, round: int, seat: int, asker: Player
) -> tuple[Table, list[Turn]]:
    """They show the bot's hand, so the round must be over; `played_round` refuses any other."""
    tables = coach.services.tables
    table = (await tables.get(id)).table
    seat_of(table.setup, asker)
    if seat >= len(table.setup.chairs) or not table.setup.chairs[seat].level:
        raise Denied(403, "not_a_bot")
    bodies = await tables.stored.read(id)
    turns = await asyncio.to_thread(lambda: played_round(table.record(bodies), round, seat).turns)
    sat_down = (table.setup.occasion or {}).get("seq", 0)  # before a retry began, the moves were another's
    return table, [turn for turn in turns if turn.seq >= sat_down]
