"""Par: what the usual level of bot scores on a deal, in one seat, against the bots that a person meets."""

from random import Random
from typing import Any, NamedTuple

from hanpan.core.game import Seat
from hanpan.core.record import Move, Record
from hanpan.core.spec import GameSpec
from hanpan.table.due import Due
from hanpan.table.question import question_for
from hanpan.table.setup import Chair
from hanpan.table.unattended import play_on, unattended_table


class Par(NamedTuple):
    opening: list[Move]
    """The deal, and what the bots decide at the same time as the seat's first move.

    At a live table their order would depend on the clock, and could change their choices.
    """
    result: int


def play_par(spec: GameSpec, dealt: Record, seat: Seat, seed: str) -> Par:
    """`dealt` holds only a deal. The bots choose as they do at a live table with this `seed`."""
    state = dealt.replay()
    chairs = [Chair(level=spec.usual_level)] * state.players
    # It moves when a person's seat would, after the bots, and with a level of its own it makes bets.
    chairs[seat] = Chair(player="par", level=spec.usual_level)
    table = unattended_table(spec, state, chairs, rounds=1, seed=seed)

    def choose(due: Due) -> Any:
        question = question_for(table, due)
        return question and question.answer()

    opening, in_opening = list(dealt.moves), seat in state.waiting
    for move in play_on(table, choose, Random(seed)):
        if in_opening := in_opening and move.seat != seat:
            opening.append(move)
            in_opening = seat in state.waiting
    return Par(opening, spec.coach().result(state.points[0], seat))
