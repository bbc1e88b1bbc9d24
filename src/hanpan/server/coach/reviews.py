"""Reviews, and playing on from a position in one.

A page asks for one round at a time. That is its progress; it shares the worker out fairly; and a
review that nobody waits for any more stops by itself.
"""

import asyncio
from dataclasses import replace
from typing import Final

from fastapi import APIRouter, Request, Response

from hanpan.coach.review import review_round
from hanpan.coach.rounds import played_round
from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server.api.bodies import json_response, read_body
from hanpan.server.api.services import AddressDep, PlayerDep
from hanpan.server.coach.finished import finished_game
from hanpan.server.coach.messages import Id, Number, Position, Retry
from hanpan.server.coach.service import CoachDep, spend
from hanpan.server.coach.storage import reviews
from hanpan.server.encoding import encode
from hanpan.table.answers import TableLink
from hanpan.table.setup import Chair, Settings, Setup

FORMAT: Final = 1
"""Of a stored review. Raise it when `RoundReview` or a reason's params change."""

router = APIRouter(prefix="/reviews/{id}")


@router.get("")
async def describe(id: Id, coach: CoachDep, player: PlayerDep) -> Response:
    return json_response((await finished_game(coach, id)).shown_to(player))


@router.get("/{round}/{seat}")
async def review(id: Id, round: Number, seat: Number, coach: CoachDep, address: AddressDep) -> Response:
    key = f"{FORMAT} {id} {round} {seat}"

    async def make() -> str:
        game = await finished_game(coach, id)
        spend(coach.reviews, address)
        found = await coach.slow.run(
            review_round, GAMES[game.record.game.name].coach(), game.record, round, seat
        )
        return await coach.stored.put(reviews, key, encode(found))

    text = await coach.stored.get(reviews, key) or await coach.once(key, make)
    return Response(text, media_type="application/json")


@router.get("/{round}/{seat}/positions")
async def positions(id: Id, round: Number, seat: Number, coach: CoachDep) -> Response:
    record = (await finished_game(coach, id)).record

    def answer() -> Response:
        turns = played_round(record, round, seat).turns
        return json_response(
            [Position(turn.shown(GAMES[record.game.name].coach()), turn.view) for turn in turns]
        )

    return await asyncio.to_thread(answer)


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
    wanted, game = await read_body(request, Retry), await finished_game(coach, id)
    record = game.record
    _, turns, end = await asyncio.to_thread(played_round, record, round, seat)
    if all(turn.seq != wanted.seq for turn in turns):
        raise Denied(404, "no_such_move")
    chairs = [
        Chair(name=info.name, number=info.number, level=info.level or GAMES[record.game.name].usual_level)
        for info in game.seats
    ]
    chairs[seat] = Chair(player=player, name=game.seats[seat].name, number=game.seats[seat].number)
    before = GAMES[record.game.name].coach().result(end.points[-1], seat)
    setup = Setup(
        game=record.game.name,
        options=end.options,
        settings=replace(game.setup.settings, turn_seconds=0) if game.setup else Settings(),
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=round,
        occasion={"kind": "retry", "review": id, "round": round, "seq": wanted.seq, "before": before},
    )
    coach.services.allow_new_table(address)
    table = (await coach.services.tables.create(setup, record.moves[: wanted.seq])).table
    return json_response(TableLink(table.id, table.code))
