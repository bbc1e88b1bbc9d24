"""The coach at a live table: a hint for one's own seat, and a bot's reasons once a round is over."""

from fastapi import APIRouter, Response

from hanpan.coach.advice import hint
from hanpan.core.refusal import Denied
from hanpan.server.api.bodies import json_response, ready_json
from hanpan.server.api.services import AddressDep, PlayerDep
from hanpan.server.coach.messages import HintAt, Id, Number
from hanpan.server.coach.service import CoachDep, CoachService, spend
from hanpan.server.workers import replays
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
    of, since = await _bots_round(coach, id, round, seat, player)
    return ready_json(await coach.services.tables.replays.run(replays.decisions_json, of, since))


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
    of, since = await _bots_round(coach, id, round, seat, player)
    spend(coach.hints, address)
    return ready_json(await coach.quick.run(replays.explanation_json, of, since, seq))


async def _bots_round(
    coach: CoachService, id: str, round: int, seat: int, asker: Player
) -> tuple[replays.SeatsRound, int]:
    """The round, and the first move that is the bot's own: before a retry began, they were another's.

    Its moves show the bot's hand, so the round must be over. The jobs refuse any other.
    """
    tables = coach.services.tables
    table = (await tables.get(id)).table
    seat_of(table.setup, asker)
    if seat >= len(table.setup.chairs) or not table.setup.chairs[seat].level:
        raise Denied(403, "not_a_bot")
    of = replays.SeatsRound(await tables.stored_game(table), round, seat)
    return of, (table.setup.occasion or {}).get("seq", 0)
