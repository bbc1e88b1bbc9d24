"""Starting an attempt, and reading one back."""

import json
import secrets
import time
from dataclasses import replace
from typing import Any

from hanpan.core.record import Record
from hanpan.core.refusal import Denied
from hanpan.service.replays import SeatsRound, stored_record
from hanpan.service.routing import Call
from hanpan.service.sets import attempts
from hanpan.service.sets.attempts import Attempt, Listed, Result
from hanpan.service.sets.differences import moves_of
from hanpan.service.sets.finding import DealSet
from hanpan.service.sets.messages import PlayDeal
from hanpan.service.sets.par import play_par
from hanpan.table.log import move_entries
from hanpan.table.setup import Chair, Player, Setup


def next_deal(of: DealSet, listed: Listed) -> int | None:
    """The deals are played in order. One that was begun can be finished after the set has closed."""
    deal = next((deal for deal in range(1, of.terms.deals + 1) if not listed.is_finished(deal)), None)
    return deal if deal and (listed.own(deal) or not of.terms.closed) else None


async def opening_of(of: DealSet, deal: int) -> tuple[Record, int]:
    """The moves with which every attempt starts, and par. Both depend on this host's weights."""
    host, terms = of.host, of.terms
    id = attempts.note_id(of, attempts.OPENING, f"{terms.spec.weights()}{deal}")

    async def make() -> str:
        jobs = host.slow if "expert" in terms.levels else host.quick
        moves, par = await jobs.run(play_par, terms, deal)
        return await host.texts.put(
            "deals", id, json.dumps([replace(terms.cards(deal), moves=moves).dumps(), par])
        )

    opening, par = json.loads(await host.texts.get("deals", id) or await host.once(id, make))
    return stored_record(opening), par


async def start(call: Call, of: DealSet, player: Player, wanted: PlayDeal) -> str:
    """The id of the table at which the player goes on."""
    host, terms, listed = of.host, of.terms, await attempts.listed(of, player)
    deal = next_deal(of, listed)
    if deal is None:
        raise Denied(409, "set_finished" if listed.is_finished(terms.deals) else "set_closed")
    table, first = of.table_of(deal, player), listed.own(1)
    if summary := (await host.tables.summaries([table])).get(table):
        played = (await host.tables.get(table)).table
        if played.rounds == summary["rounds"]:
            return table
        await host.tables.stored.relist(played)  # it has ended, and its summary does not say so yet
        return await start(call, of, player, wanted)
    if not first and not wanted.name and terms.kind != "daily":
        raise Denied(422, "set_needs_name")
    if not first and listed.players >= attempts.most_players(of):
        raise Denied(409, "set_full", limit=attempts.most_players(of))
    host.allow_new_table(call.address)
    opening, par = await opening_of(of, deal)
    entry = first.result if first else new_entrant(wanted.name, wanted.member)
    weights = "" if listed.knows_cards else terms.spec.weights()
    result = replace(entry, deal=deal, weights=weights, par=par, score=None)
    noted = await attempts.note(of, table, Attempt(result, table))
    setup = Setup(
        game=terms.game,
        options=opening.options,
        settings=terms.settings(wanted.pace),
        chairs=terms.chairs(Chair(player=player, name=noted.name)),
        host=player,
        started=True,
        last_round=1,
        seed=terms.seed_of(deal),
        weights=terms.spec.weights(),
        occasion={"kind": "deal", "deal": of.id, "set": terms.kind, "number": deal, "of": terms.deals},
    )
    await host.tables.create(setup, move_entries(opening.moves, time.time()), table)
    return table


def new_entrant(name: str, member: str = "") -> Result:
    return Result(
        entrant=secrets.token_hex(4), name=name, member=member, since=int(time.time()), deal=1, weights=""
    )


async def round_of(of: DealSet, table: str, round: int) -> SeatsRound:
    tables = of.host.tables
    return SeatsRound(await tables.stored_game((await tables.get(table)).table), round, of.terms.seat)


async def moves_in(of: DealSet, attempt: Attempt) -> list[dict[str, Any]] | None:
    """Of a finished attempt. None if only its score has come."""
    moves = await attempts.noted_moves(of, attempt.result.entrant, attempt.result.deal)
    if moves is None and attempt.table:
        return await of.host.replays.run(moves_of, await round_of(of, attempt.table, attempt.round))
    return moves
