"""The rounds of a table that say something of one player."""

from typing import Final, Literal

from hanpan.service.progress.messages import OwnRound, Results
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
    return results_of(table, seat_of(table.setup, player))


def own_rounds(table: Table, seat: int) -> list[int]:
    """Those that the seat's present person played themselves, with no hint."""
    if table.setup.occasion or table.setup.taken_back:
        return []
    return [
        round
        for round, played in enumerate(table.lineups.scored(seat), 1)
        if played.chair.player == table.setup.chairs[seat].player
        and played.own_moves >= (1 - MOST_BY_BOT) * played.moves
        and not played.hinted
    ]


def results_of(table: Table, seat: int) -> Results:
    setup, state = table.setup, table.state
    rounds = tuple(
        OwnRound(round, tuple(state.points[round - 1]), table.spec.bet_in(state, round, seat))
        for round in own_rounds(table, seat)
    )
    shared = {each.seat for each in table.lineups.played_by}
    levels = ["own" if chair.own_bot else chair.level for chair in setup.chairs]
    return Results(
        game=setup.game,
        seat=seat,
        levels=tuple(None if place in shared else level for place, level in enumerate(levels)),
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
