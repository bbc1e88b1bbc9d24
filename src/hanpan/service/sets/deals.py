"""Deals that are played for comparison: the daily one, and challenges.

On a public host the cards come from the system's random source, or from a finished game, and are only ever
stored: neither the date nor a link says anything about them. A browser has nobody to share a store with, so
there the daily deal follows from the date, and a challenge's id holds the whole of it.
"""

import json
import secrets
import time
from dataclasses import asdict, dataclass, replace
from datetime import date
from random import Random
from typing import Annotated, Any, Literal

from hanpan.core.bot import PartnerStyle
from hanpan.core.game import DEALER
from hanpan.core.record import Move, Record
from hanpan.core.refusal import Denied
from hanpan.games import GAMES, spec_named
from hanpan.service.coach.finished import playable_again
from hanpan.service.host import Host
from hanpan.service.replays import SeatsRound, deal_of, stored_record
from hanpan.service.routing import Call, Id, Number, Router
from hanpan.service.sets.links import Challenge, read_code, write_code
from hanpan.service.sets.messages import DealInfo, DealReply, DealResult, PlayDeal, SentChallenge
from hanpan.service.sets.par import play_par
from hanpan.service.sets.replies import attempts_at, note_attempt, note_sender, sent_own_seat
from hanpan.table.answers import TableLink
from hanpan.table.log import Table, move_entries
from hanpan.table.setup import Chair, Player, Setup, hashed

router = Router()

DealId = Annotated[str, r"[A-Za-z0-9-]{1,2000}"]


@dataclass(frozen=True, kw_only=True)
class SharedDeal:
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

    @classmethod
    def loads(cls, text: str) -> "SharedDeal":
        return cls(**json.loads(text))

    def table_of(self, id: str, player: Player) -> str:
        """Its id follows from the player, so each has one attempt."""
        return hashed(f"{id} {self.seed} {player}")[:16]


@router.get("/daily/{name}")
async def daily(call: Call, player: Player, name: str) -> DealInfo:
    host, game, day = call.host, spec_named(name).game, date.today().isoformat()
    id = f"{host.id_prefix}{game.name}-{day}"

    async def make() -> str:
        state, source = game.start(), secrets.SystemRandom() if host.is_public else Random(id)
        dealt = Record(game, state.players, state.options, [Move(DEALER, game.dealer_move(state, source))])
        return await _store(host, id, dealt, 0, source.randbytes(16).hex(), day=day)

    if not await host.texts.get("deals", id):
        await host.once(id, make)
    return await _info(host, id, player)


@router.post("/reviews/{id}/{round}/{seat}/challenge")
async def challenge(call: Call, player: Player, id: Id, round: Number, seat: Number) -> DealInfo:
    # A digest, since the game's own id would open its record.
    host, deal_id = call.host, hashed(f"challenge {id} {round} {seat}")[:16]
    game = await playable_again(host, id, player, seat)
    if not await host.texts.get("deals", deal_id):
        dealt, result = await host.replays.run(deal_of, SeatsRound(game.game, round, seat))
        host.spend("review", call.address)
        seed = (game.setup and game.setup.seed) or (secrets.token_hex(16) if host.is_public else deal_id[:8])
        info = game.seats_in(round)[seat]
        made = Challenge(dealt, seat, seed, info.name, result)
        if info.kind == "bot":
            made = made._replace(challenger="", result=None)
        if host.is_public:
            await _store_challenge(host, deal_id, made)
        else:
            deal_id = host.id_prefix + write_code(made)
    await note_sender(host, deal_id, player, own=game.shown_to(player).seat == seat)
    return await _info(host, deal_id, player)


@router.get("/deals/{id}")
async def describe(call: Call, player: Player, id: DealId) -> DealInfo:
    return await _info(call.host, id, player)


@router.post("/deals/{id}/table")
async def play(call: Call, player: Player, id: DealId) -> TableLink:
    wanted, deal = call.read(PlayDeal), await _load(call.host, id)
    opening = stored_record(deal.opening)
    chairs = [Chair(level=GAMES[deal.game].usual_level)] * opening.players
    chairs[deal.seat] = Chair(player=player, name=wanted.name)
    setup = Setup(
        game=deal.game,
        options=opening.options,
        settings=replace(wanted.settings, hints=False, turn_seconds=0, **PartnerStyle()._asdict()),
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=1,
        seed=deal.seed,
        occasion={"kind": "deal", "deal": id},
    )
    call.host.allow_new_table(call.address)
    table = (
        await call.host.tables.create(
            setup, move_entries(opening.moves, time.time()), call.host.id_prefix + deal.table_of(id, player)
        )
    ).table
    if not deal.day:
        await note_attempt(call.host, id, table.id)
    return TableLink(table.id, table.code)


async def _store(host: Host, id: str, dealt: Record, seat: int, seed: str, **about: Any) -> str:
    opening, par = await host.quick.run(play_par, GAMES[dealt.game.name], dealt, seat, seed)
    text = replace(dealt, moves=opening).dumps()
    deal = SharedDeal(game=dealt.game.name, opening=text, seat=seat, seed=seed, par=par, **about)
    return await host.texts.put("deals", id, json.dumps(asdict(deal)))


async def _store_challenge(host: Host, id: str, challenge: Challenge) -> str:
    dealt, seat, seed, name, result = challenge
    return await _store(host, id, dealt, seat, seed, challenger=name, challenger_result=result)


async def _load(host: Host, id: str) -> SharedDeal:
    text = await host.texts.get("deals", id)
    if text is None:
        if host.is_public:
            raise Denied(404, "no_such_challenge")
        text = await _store_challenge(host, id, read_code(id.removeprefix(host.id_prefix)))
    return SharedDeal.loads(text)


async def _info(host: Host, id: str, player: Player) -> DealInfo:
    deal = await _load(host, id)
    info = DealInfo(id, deal.game, deal.day, deal.challenger, deal.seat, None, None, None)
    if table := await _attempt(host, host.id_prefix + deal.table_of(id, player)):
        info = replace(info, table=table.id, stage=table.stage, result=_result(deal, table))
    if deal.day:
        return info
    if (own := await sent_own_seat(host, id, player)) is not None:
        info = replace(info, sent=SentChallenge(own, deal.challenger_result, deal.par))
    if not info.sent and not info.result:
        return info
    others = [await _attempt(host, each) for each in await attempts_at(host, id) if each != info.table]
    replies = [
        DealReply(other.setup.chairs[deal.seat].name, result.mine)
        for other in others
        if other and (result := _result(deal, other))
    ]
    return replace(info, replies=tuple(replies))


async def _attempt(host: Host, table_id: str) -> Table | None:
    try:
        return (await host.tables.get(table_id)).table
    except Denied as error:
        if error.status != 404:
            raise
        return None


def _result(deal: SharedDeal, table: Table) -> DealResult | None:
    if not table.rounds:
        return None
    coach = table.spec.coach()
    mine = coach.result(table.state.points[0], deal.seat)
    ahead = deal.par - mine if coach.lowest_wins else mine - deal.par
    return DealResult(mine, deal.par, deal.challenger_result, ahead)
