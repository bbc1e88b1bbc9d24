"""Par: what the usual level of bot scores on a deal, in one seat, against the bots that a person meets."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from hanpan.core.record import Move
from hanpan.service.sets.terms import Terms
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


def play_par(terms: Terms, deal: int) -> Par:
    """The bots choose as they do at the deal's live table."""
    spec, dealt, seat, seed = terms.spec, terms.cards(deal), terms.seat, terms.seed_of(deal)
    state = dealt.replay()
    # It moves when a person's seat would, after the bots, and with a level of its own it makes bets.
    chairs = terms.chairs(Chair(player="par", level=terms.levels[seat]))
    table = unattended_table(spec, state, chairs, rounds=1, seed=seed)
    table.setup = replace(table.setup, settings=terms.settings("instant"))

    def choose(due: Due) -> Any:
        question = question_for(table, due)
        return question and question.answer()

    opening, in_opening = list(dealt.moves), seat in state.waiting
    for move in play_on(table, choose, Random(seed)):
        if in_opening := in_opening and move.seat != seat:
            opening.append(move)
            in_opening = seat in state.waiting
    return Par(opening, spec.coach().result(state.points[0], seat))
