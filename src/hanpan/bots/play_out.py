"""A table of `Bot` objects."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from hanpan.core.bot import Bot
from hanpan.core.game import AnyGame, AnyState
from hanpan.core.record import Move
from hanpan.games import GAMES
from hanpan.table.due import Due
from hanpan.table.setup import Chair
from hanpan.table.unattended import play_on, unattended_table


def play_out(
    game: AnyGame, state: AnyState, bots: Sequence[Bot], dealer: Random, rounds: int | None = None
) -> Iterator[Move]:
    """Play until the game is over or has had `rounds` rounds. Each move is yielded once it is made."""

    def choose(due: Due) -> Any:
        bot, legal = bots[due.seat], state.legal(due.seat)
        if due.kind != "cut_in":
            return bot.act(state.view(due.seat), legal)
        return (bot.interrupt(state.view(due.seat), legal) or None) if legal else None

    spec = GAMES[game.name]
    table = unattended_table(spec, state, [Chair(level=spec.usual_level)] * state.players, rounds)
    return play_on(table, choose, dealer)
