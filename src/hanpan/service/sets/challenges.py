"""A finished round as a set of one deal, in which that round is the first result."""

from dataclasses import replace
from typing import Any, NamedTuple

from hanpan.coach.rounds import played_round
from hanpan.core.options import Options
from hanpan.core.refusal import Denied
from hanpan.service.coach.finished import playable_again
from hanpan.service.replays import SeatsRound
from hanpan.service.routing import Call
from hanpan.service.sets import attempts, finding
from hanpan.service.sets.attempts import Attempt
from hanpan.service.sets.differences import moves_of
from hanpan.service.sets.finding import DealSet
from hanpan.service.sets.playing import new_entrant, opening_of
from hanpan.service.sets.terms import Terms, written_deal
from hanpan.table.log import Table
from hanpan.table.setup import Player, hashed


class _Played(NamedTuple):
    dealt: dict[str, Any]
    options: Options
    score: int
    moves: list[dict[str, Any]]


def _played(of: SeatsRound) -> _Played:
    record = of.game.record()
    if record.practice:
        raise Denied(409, "practice_game")
    start, _, end = played_round(record, of.round, of.seat)
    score = of.game.spec.coach().result(end.points[-1], of.seat)
    return _Played(written_deal(record.moves[start]), end.options, score, moves_of(of))


async def challenge(call: Call, player: Player, id: str, round: int, seat: int, name: str) -> DealSet:
    """`name` is the sender's, for a round of their own."""
    host, game = call.host, await playable_again(call.host, id, player, seat)
    if game.setup and game.setup.occasion and game.setup.is_compared:  # its cards are for its own set's table
        return await finding.find(host, game.setup.occasion["deal"])
    host.spend("review", call.address)
    played, spec = await host.replays.run(_played, SeatsRound(game.game, round, seat)), game.game.spec
    table = (await host.tables.get(id)).table if game.setup else None
    # A digest, since the game's own id would open its record.
    digest = hashed(f"set from {id} {round} {seat}")
    terms = Terms(
        version=2,
        kind="challenge",
        game=spec.name,
        options=played.options,
        levels=(spec.usual_level,) * len(game.seats),
        seat=seat,
        weights=spec.weights(),
        seed=finding.new_seed(host) if host.is_public else digest[:8],
        dealt=played.dealt,
    )
    made = await finding.keep(host, _as_played(terms, table, round) if table else terms, digest[:16])

    who = game.seats_in(round)[seat]
    holders = [each.chair.player for each in table.lineups.rounds[round - 1]] if table else []
    holder = holders[seat] if table else None
    if who.kind == "person":
        first = new_entrant((holder == player and name) or who.name)
        result = replace(first, score=played.score, par=(await opening_of(made, 1))[1], original=True)
        if table and _is_like_an_attempt(table, round, seat):
            result = replace(result, weights=spec.weights())
        noted = await attempts.note(made, "0", Attempt(result, id if table else None, round))
        await attempts.note_moves(made, noted.entrant, 1, played.moves)
    for person in {player, *filter(None, holders)}:
        await attempts.note_knows_cards(made, person, own_round=person == holder)
    return made


def _as_played(terms: Terms, table: Table, round: int) -> Terms:
    """With the bots that the seat met, and with hints if it had one."""
    lineup, settings = table.lineups.rounds[round - 1], table.setup.settings
    levels = tuple(
        usual if seat == terms.seat else each.chair.level or usual
        for seat, (each, usual) in enumerate(zip(lineup, terms.levels, strict=True))
    )
    hints = lineup[terms.seat].hinted
    return replace(terms, levels=levels, hints=hints, conventions=settings.conventions, calls=settings.calls)


def _is_like_an_attempt(table: Table, round: int, seat: int) -> bool:
    """A person played it all themselves, from 0 to 0 and with no clock, against this host's own bots."""
    setup, lineup = table.setup, table.lineups.rounds[round - 1]
    others = [each.chair for place, each in enumerate(lineup) if place != seat]
    return (
        round == 1
        and setup.weights == table.spec.weights()
        and not setup.settings.turn_seconds
        and lineup[seat].own_moves == lineup[seat].moves
        and all(chair.level and not chair.own_bot for chair in others)
    )
