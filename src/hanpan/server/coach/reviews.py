"""Reviews, and playing on from a position in one.

A page asks for one round at a time. That is its progress; it shares the worker out fairly; and a
review that nobody waits for any more stops by itself.
"""

import time
from dataclasses import replace
from typing import Final

from fastapi import APIRouter, Request, Response

from hanpan.server.api.bodies import json_response, read_body, ready_json
from hanpan.server.api.services import AddressDep, PlayerDep
from hanpan.server.coach.finished import finished_game
from hanpan.server.coach.messages import Id, Number, Retry
from hanpan.server.coach.service import CoachDep, spend
from hanpan.server.coach.storage import reviews
from hanpan.server.workers import replays
from hanpan.table.answers import TableLink
from hanpan.table.setup import Chair, Settings, Setup

FORMAT: Final = 1
"""Of a stored review. Raise it when a page could not show the older ones."""

router = APIRouter(prefix="/reviews/{id}")


@router.get("")
async def describe(id: Id, coach: CoachDep, player: PlayerDep) -> Response:
    return json_response((await finished_game(coach, id)).shown_to(player))


@router.get("/{round}/{seat}")
async def review(id: Id, round: Number, seat: Number, coach: CoachDep, address: AddressDep) -> Response:
    key = f"{FORMAT} {id} {round} {seat}"

    async def make() -> str:
        of = replays.SeatsRound((await finished_game(coach, id)).game, round, seat)
        spend(coach.reviews, address)
        return await coach.stored.put(reviews, key, await coach.slow.run(replays.review_json, of))

    text = await coach.stored.get(reviews, key) or await coach.once(key, make)
    return ready_json(text)


@router.get("/{round}/{seat}/positions")
async def positions(id: Id, round: Number, seat: Number, coach: CoachDep) -> Response:
    of = replays.SeatsRound((await finished_game(coach, id)).game, round, seat)
    return ready_json(await coach.services.tables.replays.run(replays.positions_json, of))


@router.post("/{round}/{seat}/retry")
async def retry(
    id: Id,
    round: Number,
    seat: Number,
    request: Request,
    coach: CoachDep,
    player: PlayerDep,
    address: AddressDep,
) -> Response:
    """The same cards, with bots in the other seats, to the end of the round."""
    wanted, finished = await read_body(request, Retry), await finished_game(coach, id)
    spec, of = finished.game.spec, replays.SeatsRound(finished.game, round, seat)
    coach.services.allow_new_table(address)
    opening = await coach.services.tables.replays.run(replays.opening_until, of, wanted.seq, time.time())
    seats = finished.seats_in(round)
    chairs = [
        Chair(name=info.name, number=info.number, level=info.level or spec.usual_level) for info in seats
    ]
    chairs[seat] = Chair(player=player, name=seats[seat].name, number=seats[seat].number)
    setup = Setup(
        game=spec.name,
        options=opening.options,
        settings=replace(finished.setup.settings, turn_seconds=0) if finished.setup else Settings(),
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=round,
        occasion={"kind": "retry", "review": id, "round": round, "seq": wanted.seq, "before": opening.result},
    )
    table = (await coach.services.tables.create(setup, opening.entries)).table
    return json_response(TableLink(table.id, table.code))
