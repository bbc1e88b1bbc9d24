"""What a table does next if no person acts first. The server, the arena and par all ask here."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

from hanpan.core.game import DEALER, Seat
from hanpan.table.log import Table
from hanpan.table.timing import bot_seconds, cutting_in_seconds, dealer_seconds


class Due(NamedTuple):
    at: float
    kind: Literal["cut_in", "bot", "dealer", "cover", "clock"]
    """
    - `cut_in`: a bot that nobody waits for may act, as with a bomb. If it declines, go on down the list.
    - `bot`, `dealer`: it is their move.
    - `cover`: a bot takes over from a person who has been offline too long.
    - `clock`: a person's time runs out, and a bot makes this one move. With no clock, `at` is infinite.
    """
    seat: Seat


def due_next(table: Table, offline_since: Mapping[Seat, float] | None = None) -> list[Due]:
    """In order of time. Only the first that changes the table happens; then ask again.

    At equal times, bots cut in first, starting after the last mover, and people's seats come last.
    `offline_since` names the people who are offline while somebody else is waiting for them.
    """
    waiting, chairs, settings = table.waiting, table.setup.chairs, table.setup.settings
    if not waiting:
        return []
    since, cutting_in = table.asked_at, cutting_in_seconds(table)
    in_turn = ((table.last_mover + step) % len(chairs) for step in range(1, len(chairs) + 1))
    due = [
        Due(since + cutting_in, "cut_in", seat)
        for seat in in_turn
        if seat not in waiting and chairs[seat].bot_plays
    ]
    people: list[Due] = []
    for seat in waiting:
        if seat == DEALER:
            due.append(Due(since + dealer_seconds(table), "dealer", seat))
        elif chairs[seat].bot_plays:
            (people if chairs[seat].player else due).append(
                Due(since + bot_seconds(table, seat), "bot", seat)
            )
        else:
            if settings.cover_seconds and offline_since and seat in offline_since:
                people.append(Due(offline_since[seat] + settings.cover_seconds, "cover", seat))
            people.append(Due(since + (settings.turn_seconds or math.inf), "clock", seat))
    return sorted(due + people, key=lambda each: each.at)
