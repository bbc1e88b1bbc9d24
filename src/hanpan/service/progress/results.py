"""The rounds of a table that say something of one player."""

from collections import Counter
from typing import Final, Literal

from hanpan.core.record import Record
from hanpan.service.progress.messages import OwnRound, Results
from hanpan.service.replays import StoredGame
from hanpan.service.routing import Call, Id, Router
from hanpan.table.log import Table
from hanpan.table.seats import seat_of
from hanpan.table.setup import Player

MOST_BY_BOT: Final = 0.25
"""A round is not a person's own if a bot made a larger share of their moves."""

router = Router()


@router.get("/tables/{id}/results")
async def results(call: Call, player: Player, id: Id) -> Results:
    table = (await call.host.tables.get(id)).table
    seat, own = seat_of(table.setup, player), []
    if table.rounds and not table.setup.occasion and not table.setup.taken_back:
        own = await call.host.replays.run(own_rounds, await call.host.tables.stored_game(table), seat)
    return results_of(table, seat, own)


def own_rounds(game: StoredGame, seat: int) -> list[int]:
    """Those that the seat's present person played themselves."""
    record = game.record()
    moves, by_bot = _moves_by_round(record, seat)
    name = record.names_in(max(moves, default=1))[seat]
    return [
        round
        for round, count in moves.items()
        if by_bot[round] <= MOST_BY_BOT * count and record.names_in(round)[seat] == name
    ]


def _moves_by_round(record: Record, seat: int) -> tuple[Counter[int], Counter[int]]:
    """All of the seat's, and those that a bot made."""
    round, moves, by_bot = 0, Counter[int](), Counter[int]()
    for place, move in enumerate(record.moves):
        round += move.action.do == "deal"
        if move.seat == seat:
            moves[round] += 1
            by_bot[round] += place in record.by_bot
    return moves, by_bot


def results_of(table: Table, seat: int, own: list[int]) -> Results:
    setup, state = table.setup, table.state
    rounds = tuple(
        OwnRound(round, tuple(state.points[round - 1]), table.spec.bet_in(state, round, seat))
        for round in own
        if round <= table.rounds
    )
    left = {former.seat for former in setup.former}
    levels = ["own" if chair.own_bot else chair.level for chair in setup.chairs]
    return Results(
        game=setup.game,
        seat=seat,
        levels=tuple(None if place in left else level for place, level in enumerate(levels)),
        updated=table.updated,
        over=table.stage == "over",
        scored=table.rounds,
        rounds=rounds,
        outcome=_outcome(table, seat) if 2 * len(rounds) > table.rounds else None,
    )


def _outcome(table: Table, seat: int) -> Literal["won", "lost", "drawn"] | None:
    winners = table.state.winners
    if not winners:
        return None
    if len(winners) == table.state.players:
        return "drawn"
    return "won" if seat in winners else "lost"
