"""Playing a table through at once, with nobody at it and no waiting."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from hanpan.core.game import AnyState
from hanpan.core.record import Move
from hanpan.core.spec import GameSpec
from hanpan.table.due import Due, due_next
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Chair, Settings, Setup


def unattended_table(
    spec: GameSpec, state: AnyState, chairs: Sequence[Chair], rounds: int | None, seed: str | None = None
) -> Table:
    """A table that goes on from `state`, and ends when the game does or has had `rounds` rounds."""
    setup = Setup(
        game=spec.name,
        options=state.options,
        settings=Settings(pace="instant", window_ms=0),
        chairs=tuple(chairs),
        host="",
        started=True,
        last_round=rounds,
        seed=seed,
    )
    table = Table(spec, "", None, Entry(0, setup))
    table.go_on_from(state)
    return table


def play_on(table: Table, choose: Callable[[Due], Any], dealer: Random) -> Iterator[Move]:
    """Yields each move once it is made. `choose` moves for every seat, and may decline to cut in."""
    while table.waiting:
        for due in due_next(table):
            action = table.game.dealer_move(table.state, dealer) if due.kind == "dealer" else choose(due)
            if action is not None or due.kind != "cut_in":
                move = Move(due.seat, action)
                table.apply(Entry(0, move=move))
                yield move
                break
