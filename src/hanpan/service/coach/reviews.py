"""Reviews, and playing on from a position in one.

A page asks for one round at a time. That is its progress; it shares the worker out fairly; and a
review that nobody waits for any more stops by itself.
"""

import time
from dataclasses import replace
from typing import Final

from hanpan.coach.review import judge, summed_up
from hanpan.service import replays
from hanpan.service.coach.finished import finished_rounds, open_table, playable_again
from hanpan.service.coach.messages import Retry, Reviewable
from hanpan.service.encoding import encode
from hanpan.service.routing import Call, Id, Number, Reply, Router
from hanpan.table.answers import TableLink
from hanpan.table.setup import Chair, Player, Settings, Setup

FORMAT: Final = 5
"""Of a stored review. An older one is made again from its game, so that it agrees with the board."""
_TIME_TO_CUT_IN_MS: Final = 10_000

router = Router("/reviews/{id}")


@router.get("")
async def describe(call: Call, player: Player, id: Id) -> Reviewable:
    return (await finished_rounds(call.host, id, player)).shown_to(player)


@router.get("/{round}/{seat}")
async def review(call: Call, anybody: Player, id: Id, round: Number, seat: Number) -> Reply:
    await open_table(call.host, id, anybody, seat)  # a review that is stored may be of a match that goes on
    key = f"{FORMAT} {id} {round} {seat}"

    async def make() -> str:
        of = replays.SeatsRound((await finished_rounds(call.host, id, anybody, seat)).game, round, seat)
        call.host.spend("review", call.address)
        whole, coach = await call.host.replays.run(replays.to_review, of), of.game.spec.coach()
        # A move at a time, since in a browser the bots of a game in play wait meanwhile.
        judged = [await call.host.slow.run(judge, coach, turn) for turn in whole.turns]
        return await call.host.texts.put("reviews", key, encode(summed_up(whole, judged)))

    text = await call.host.texts.get("reviews", key) or await call.host.once(key, make)
    return Reply(text)


@router.get("/{round}/{seat}/positions")
async def positions(call: Call, anybody: Player, id: Id, round: Number, seat: Number) -> Reply:
    of = replays.SeatsRound((await finished_rounds(call.host, id, anybody, seat)).game, round, seat)
    return Reply(await call.host.replays.run(replays.positions_json, of))


@router.post("/{round}/{seat}/retry")
async def retry(call: Call, player: Player, id: Id, round: Number, seat: Number) -> TableLink:
    """The same cards, with bots in the other seats, to the end of the round."""
    wanted, finished = call.read(Retry), await playable_again(call.host, id, player, seat)
    spec, of = finished.game.spec, replays.SeatsRound(finished.game, round, seat)
    call.host.allow_new_table(call.address)
    opening = await call.host.replays.run(replays.opening_until, of, wanted.seq, wanted.action, time.time())
    seats = finished.seats_in(round)
    chairs = [
        Chair(name=info.name, number=info.number, level=info.level or spec.usual_level) for info in seats
    ]
    chairs[seat] = Chair(player=player, name=seats[seat].name, number=seats[seat].number)
    settings = replace(finished.setup.settings, turn_seconds=0) if finished.setup else Settings()
    if not opening.waits_for_seat:
        settings = replace(settings, window_ms=_TIME_TO_CUT_IN_MS)
    setup = Setup(
        game=spec.name,
        options=opening.options,
        settings=settings,
        chairs=tuple(chairs),
        host=player,
        started=True,
        last_round=round,
        occasion={"kind": "retry", "review": id, "round": round, "seq": wanted.seq, "before": opening.result},
    )
    table = (await call.host.tables.create(setup, opening.entries)).table
    return TableLink(table.id, table.code)
