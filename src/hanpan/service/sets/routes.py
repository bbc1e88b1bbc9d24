"""The routes that `messages.py` lists."""

import secrets
from typing import Annotated

from hanpan.core.refusal import Denied
from hanpan.games import spec_named
from hanpan.service.routing import Call, Id, Number, Router
from hanpan.service.sets import attempts, challenges, finding, links, playing
from hanpan.service.sets.codes import plain
from hanpan.service.sets.differences import first_difference
from hanpan.service.sets.finding import DealSet
from hanpan.service.sets.messages import Difference, LinkedResults, NewSet, PlayDeal, SetInfo
from hanpan.service.sets.ranking import tables_of
from hanpan.service.sets.terms import Terms
from hanpan.table.answers import TableLink
from hanpan.table.messages import Named
from hanpan.table.setup import Player

router = Router()

SetId = Annotated[str, r"[A-Za-z0-9-]{1,2000}"]


@router.post("/sets")
async def create(call: Call, player: Player) -> SetInfo:
    host, wanted = call.host, call.read(NewSet)
    spec = spec_named(wanted.game)
    state, level = spec.game.start_from(wanted.players, wanted.options), wanted.bots or spec.usual_level
    spec.require_level(level)
    host.allow_new_table(call.address)
    terms = Terms(
        version=2,
        kind="set" if wanted.weekly_at is None else "weekly",
        title=plain(wanted.title),
        game=spec.name,
        options=state.options,
        levels=(spec.usual_level, *[level] * (state.players - 1)),
        weights=spec.weights(),
        seed=finding.new_seed(host),
        deals=wanted.deals,
        utc_minutes=wanted.weekly_at,
    )
    return await _info(await finding.keep(host, terms, secrets.token_hex(8)), player)


@router.post("/reviews/{id}/{round}/{seat}/challenge")
async def challenge(call: Call, player: Player, id: Id, round: Number, seat: Number) -> SetInfo:
    return await _info(
        await challenges.challenge(call, player, id, round, seat, call.read(Named).name), player
    )


@router.get("/daily/{name}")
async def daily(call: Call, player: Player, name: str) -> SetInfo:
    return await _info(await finding.daily(call.host, spec_named(name)), player)


@router.get("/sets/{id}")
async def describe(call: Call, player: Player, id: SetId) -> SetInfo:
    return await _info(await finding.find(call.host, id), player)


@router.get("/sets/{id}/weeks")
async def weeks(call: Call, player: Player, id: SetId) -> list[SetInfo]:
    return [await _info(week, player) for week in await finding.weeks_of(call.host, id)]


@router.post("/sets/{id}/table")
async def play(call: Call, player: Player, id: SetId) -> TableLink:
    wanted = call.read(PlayDeal)
    return TableLink(await playing.start(call, await finding.find(call.host, id), player, wanted), None)


@router.get("/sets/{id}/differences/{deal}/{entrant}")
async def difference(call: Call, player: Player, id: SetId, deal: Number, entrant: Id) -> Difference:
    of = await finding.find(call.host, id)
    listed = await attempts.listed(of, player)
    own = listed.own(deal)
    other = next(
        (it for it in listed.attempts if (it.result.entrant, it.result.deal) == (entrant, deal)), None
    )
    if not own or not other or None in (own.result.score, other.result.score):
        raise Denied(409, "deal_not_finished")
    call.host.spend("hint", call.address)
    moves = await playing.moves_in(of, other)
    if moves is None or own.table is None:
        return Difference("unknown")
    return await call.host.replays.run(
        first_difference, await playing.round_of(of, own.table, own.round), moves
    )


@router.get("/sets/{id}/results")
async def results(call: Call, player: Player, id: SetId) -> LinkedResults:
    of = await finding.find(call.host, id)
    code = "" if call.host.is_public else await links.write_results(of, await attempts.listed(of, player))
    return LinkedResults(code=code)


@router.post("/sets/{id}/results")
async def take_results(call: Call, player: Player, id: SetId) -> SetInfo:
    of, code = await finding.find(call.host, id), call.read(LinkedResults).code
    if code and not call.host.is_public:
        await links.take_results(of, await attempts.listed(of, player), code)
    return await _info(of, player)


async def _info(of: DealSet, player: Player) -> SetInfo:
    terms, listed = of.terms, await attempts.listed(of, player)
    return SetInfo(
        id=of.id,
        kind=terms.kind,
        title=terms.title,
        game=terms.game,
        day=terms.day,
        closed=terms.closed,
        deals=terms.deals,
        seat=terms.seat,
        levels=terms.levels,
        options=terms.options,
        hints=terms.hints,
        weights=terms.weights,
        weights_here=terms.spec.weights(),
        knows_cards=listed.knows_cards,
        next=playing.next_deal(of, listed),
        tables=tables_of(terms, listed),
    )
