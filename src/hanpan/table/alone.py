"""What a table does for a person who is alone with bots, with nobody to hide from or to hold up.

A table is alone from the first deal that has only one person, until a second sits down.
While a deal is watched, only skipping and taking back remain, since they say nothing of a hand.
"""

from dataclasses import replace
from typing import Any

from hanpan.core.refusal import Denied
from hanpan.table.answers import Alone
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Setup


def _player(table: Table) -> int | None:
    """The seat of the person, while they are alone and play a deal themselves."""
    if table.this_deal is None or table.stage != "playing" or table.deal == table.rounds:
        return None
    return table.setup.playing_alone


def forced_pass(table: Table) -> Any:
    """The move that the table now makes for the person, if there is one."""
    seat = _player(table) if table.setup.settings.auto_pass and not table.watched else None
    return None if seat is None else table.spec.forced_pass(table.state, seat)


def could_cut_in(table: Table) -> bool:
    seat = _player(table)
    return seat is not None and seat not in table.waiting and table.spec.may_cut_in(table.state, seat)


def is_skipping(table: Table) -> bool:
    return table.this_deal is not None and table.setup.skipped == table.deal


def _may_skip(table: Table) -> bool:
    seat = _player(table)
    return seat is not None and table.spec.is_out(table.state, seat)


def _last_choice(table: Table) -> int | None:
    if table.this_deal is None or _player(table) is None or table.setup.is_compared:
        return None
    return table.this_deal.last_choice


def alone_info(table: Table) -> Alone | None:
    if table.this_deal is None:
        return None
    return Alone(
        passing=forced_pass(table) is not None,
        may_take_back=_last_choice(table) is not None,
        may_skip=_may_skip(table),
        skipping=is_skipping(table),
        watched=table.watched,
    )


def _require_alone(table: Table) -> None:
    if table.stage != "playing":
        raise Denied(409, "game_over" if table.stage == "over" else "not_started")
    if table.this_deal is None:
        raise Denied(409, "only_alone")


def skipped(table: Table) -> Setup:
    if table.rounds and table.deal == table.rounds:
        return table.setup  # the round ended while the request was on its way
    _require_alone(table)
    if not _may_skip(table):
        raise Denied(409, "not_out")
    return replace(table.setup, skipped=table.deal)


def take_back(table: Table, now: float, key: str) -> Entry:
    """Back to just before the person's last choice. A round that has been scored stays as it is."""
    _require_alone(table)
    if table.setup.is_compared:
        raise Denied(409, "no_take_back_here")
    if (seq := _last_choice(table)) is None:
        raise Denied(409, "nothing_to_take_back")
    setup = replace(table.setup, taken_back=table.setup.taken_back + 1, skipped=0)
    return Entry(now, setup, key=key, back_to=seq)
