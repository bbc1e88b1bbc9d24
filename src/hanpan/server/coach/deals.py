"""Deals that are played for comparison: the daily one, and challenges.

The cards come from the system's random source, or from a finished game, and are only ever stored.
Neither the date nor a link says anything about them.
"""

import secrets
import time
from dataclasses import replace
from datetime import date
from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from hanpan.coach.par import play_par
from hanpan.core.game import DEALER
from hanpan.core.record import Move, Record
from hanpan.core.refusal import Denied
from hanpan.games import GAMES, spec_named
from hanpan.server.api.bodies import json_response, read_body
from hanpan.server.api.services import AddressDep, PlayerDep
from hanpan.server.coach.finished import finished_game
from hanpan.server.coach.messages import DealInfo, DealResult, Id, Number, PlayDeal
from hanpan.server.coach.service import CoachDep, CoachService, spend
from hanpan.server.coach.storage import deals
from hanpan.server.workers.replays import SeatsRound, deal_of, stored_record
from hanpan.table.answers import TableLink
from hanpan.table.log import Table, move_entries
from hanpan.table.setup import Chair, Player, Setup, hashed

router = APIRouter()


class SharedDeal(BaseModel):
    """This is a stored format."""

    version: Literal[1] = 1
    game: str
    opening: str
    """A record of the moves with which every attempt starts."""
    seat: int
    seed: str
    par: int
    day: str | None = None
    challenger: str | None = None
    challenger_result: int | None = None

    def table_of(self, id: str, player: Player) -> str:
        """Its id follows from the player, so each has one attempt."""
        return hashed(f"{id} {self.seed} {player}")[:16]


@router.get("/daily/{name}")
async def daily(name: str, coach: CoachDep, player: PlayerDep) -> Response:
    game, day = spec_named(name).game, date.today().isoformat()
    id = f"{game.name}-{day}"

    async def make() -> str:
        state = game.start()
        deal = Move(DEALER, game.dealer_move(state, secrets.SystemRandom()))
        dealt = Record(game, state.players, state.options, [deal])
        return await _store(coach, id, dealt, 0, None, day=day)

    if not await coach.stored.get(deals, id):
        await coach.once(id, make)
    return json_response(await _info(coach, id, player))


@router.post("/reviews/{id}/{round}/{seat}/challenge")
async def challenge(
    id: Id, round: Number, seat: Number, coach: CoachDep, player: PlayerDep, address: AddressDep
) -> Response:
    # A digest, since the game's own id would open its record.
    deal_id = hashed(f"challenge {id} {round} {seat}")[:16]
    if not await coach.stored.get(deals, deal_id):
        game = await finished_game(coach, id)
        dealt, result = await coach.services.tables.replays.run(deal_of, SeatsRound(game.game, round, seat))
        spend(coach.reviews, address)
        seed, name = game.setup.seed if game.setup else None, game.seats_in(round)[seat].name
        await _store(coach, deal_id, dealt, seat, seed, challenger=name, challenger_result=result)
    return json_response(await _info(coach, deal_id, player))


@router.get("/deals/{id}")
async def describe(id: Id, coach: CoachDep, player: PlayerDep) -> Response:
    return json_response(await _info(coach, id, player))


@router.post("/deals/{id}/table")
async def play(id: Id, request: Request, coach: CoachDep, player: PlayerDep, address: AddressDep) -> Response:
    wanted, deal = await read_body(request, PlayDeal), await _load(coach, id)
    opening = stored_record(deal.opening)
    chairs = [Chair(level=GAMES[deal.game].usual_level)] * opening.players
    chairs[deal.seat] = Chair(player=player, name=wanted.name)
    setup = Setup(
        game=deal.game,
        options=opening.options,
        settings=replace(wanted.settings, hints=False, turn_seconds=0),
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=1,
        seed=deal.seed,
        occasion={"kind": "deal", "deal": id},
    )
    coach.services.allow_new_table(address)
    table = (
        await coach.services.tables.create(
            setup, move_entries(opening.moves, time.time()), deal.table_of(id, player)
        )
    ).table
    return json_response(TableLink(table.id, table.code))


async def _store(
    coach: CoachService, id: str, dealt: Record, seat: int, seed: str | None, **about: object
) -> str:
    seed = seed or secrets.token_hex(16)
    opening, par = await coach.quick.run(play_par, GAMES[dealt.game.name], dealt, seat, seed)
    text = replace(dealt, moves=opening).dumps()
    fields = {"game": dealt.game.name, "opening": text, "seat": seat, "seed": seed, "par": par}
    return await coach.stored.put(deals, id, SharedDeal.model_validate(fields | about).model_dump_json())


async def _load(coach: CoachService, id: str) -> SharedDeal:
    text = await coach.stored.get(deals, id)
    if text is None:
        raise Denied(404, "no_such_challenge")
    return SharedDeal.model_validate_json(text)


async def _info(coach: CoachService, id: str, player: Player) -> DealInfo:
    deal = await _load(coach, id)
    info = DealInfo(id, deal.game, deal.day, deal.challenger, deal.seat, None, None, None)
    try:
        table = (await coach.services.tables.get(deal.table_of(id, player))).table
    except Denied as error:
        if error.status != 404:
            raise
        return info
    return replace(info, table=table.id, stage=table.stage, result=_result(deal, table))


def _result(deal: SharedDeal, table: Table) -> DealResult | None:
    if table.stage != "over":
        return None
    coach = table.spec.coach()
    mine = coach.result(table.state.points[0], deal.seat)
    ahead = deal.par - mine if coach.lowest_wins else mine - deal.par
    return DealResult(mine, deal.par, deal.challenger_result, ahead)
