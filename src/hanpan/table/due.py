"""What a table does next if no person acts first. The server, the arena and par all ask here."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from hanpan.core.game import DEALER, Seat
from hanpan.core.record import Move
from hanpan.table import alone, asks
from hanpan.table.log import Entry, Table
from hanpan.table.seats import person_at, with_cover
from hanpan.table.setup import Setup, StoodIn
from hanpan.table.timing import bot_seconds, cutting_in_seconds, dealer_seconds, prompt_move_at

GRACE_SECONDS = 90
"""How long a table waits for its host, and a lobby for anybody: time enough to send the link to friends."""
MISSED_TURNS = 2
_LAPSE_SECONDS = {"asked": 1800, "declined": 60}


class Due(NamedTuple):
    at: float
    kind: Literal[
        "cut_in", "bot", "dealer", "forced", "cover", "clock", "asleep", "host", "let_in", "lapse", "weights"
    ]
    """
    - `cut_in`: a bot that nobody waits for may act, as with a bomb. If it declines, go on down the list.
    - `bot`, `dealer`: it is their move.
    - `forced`: the table passes for a person who is alone, and can do nothing else.
    - `cover`: a bot takes over from a person who has been offline too long.
    - `clock`: a person's time runs out, and a bot makes this one move. With no clock, `at` is infinite.
    - `asleep`: a bot takes over from a person whose time has run out `MISSED_TURNS` times in a row.
    - `host`: this seat becomes the host, in place of one who has been offline too long.
    - `let_in`, `lapse`: somebody gets the seat that they asked for, or their ask is dropped.
      `seat` is the ask's place in `Setup.asks`.
    - `weights`: a deal of a set goes on against other bots than it began with, and its setup says so.
    """
    seat: Seat


def due_next(table: Table, offline_since: Mapping[Seat, float] | None = None) -> list[Due]:
    """In order of time. Only the first that changes the table happens; then ask again.

    At equal times, bots cut in first, starting after the last mover, and people's seats come last.
    `offline_since` names the people who are offline.
    """
    if table.stage == "over":
        return []
    offline = offline_since or {}
    due = _seat_changes(table, offline) + (_moves(table, offline) if table.setup.started else [])
    return sorted(due, key=lambda each: each.at)


def entry_when_due(table: Table, due: Due, action: Any, now: float) -> Entry:
    """What carries `due` out. `action` is the bot's or the dealer's choice, where a move is due."""
    if due.kind == "forced":
        return Entry(now, move=Move(due.seat, alone.forced_pass(table)))
    if due.kind not in ("cut_in", "bot", "dealer", "clock"):
        return Entry(now, asks.still_open(_changed_setup(table, due)))
    stood_in: StoodIn | None = None
    if due.kind != "dealer" and not table.setup.chairs[due.seat].level:
        stood_in = "clock" if due.kind == "clock" else "cover"
    return Entry(now, move=Move(due.seat, action), stood_in=stood_in)


def _changed_setup(table: Table, due: Due) -> Setup:
    setup = table.setup
    match due.kind:
        case "host":
            return replace(setup, host=person_at(setup, due.seat))
        case "weights":
            return replace(setup, weights="")
        case "let_in":
            return asks.given(table, setup.asks[due.seat])
        case "lapse":
            return replace(setup, asks=setup.asks[: due.seat] + setup.asks[due.seat + 1 :])
    return with_cover(setup, due.seat, "asleep" if due.kind == "asleep" else "offline")


def _present(setup: Setup, offline: Mapping[Seat, float]) -> list[Seat]:
    return [seat for seat, _ in setup.people if seat not in offline]


def _seat_changes(table: Table, offline: Mapping[Seat, float]) -> list[Due]:
    setup = table.setup
    due = [
        Due(table.asked_at, "asleep", seat)
        for seat, times in table.stand_ins.missed.items()
        if times >= MISSED_TURNS
    ]
    if setup.occasion and setup.weights and setup.weights != table.spec.weights():
        due.append(Due(-math.inf, "weights", DEALER))
    for place, ask in enumerate(setup.asks):
        online = [person for seat, person in setup.people if seat not in offline]
        if not asks.is_granted(setup, ask, online):
            due.append(Due(ask.at + _LAPSE_SECONDS[ask.state], "lapse", place))
        elif table.deal > ask.deal and not table.lineups.rounds[-1][asks.wanted_seat(setup, ask)].moves:
            due.append(Due(-math.inf, "let_in", place))  # before the bot decides anything with the new hand
        # A lobby has no hands to see, so one that everybody has left takes a returner at their word.
        trusted = ask.state == "asked" and ask.holder and ask.player not in setup.removed
        if trusted and not setup.started and not _present(setup, offline):
            due.append(Due(max(ask.at, *offline.values()) + GRACE_SECONDS, "let_in", place))
    host = setup.seat_of(setup.host) if offline else None
    if host is not None and host in offline and (present := _present(setup, offline)):
        heir = min(present, key=lambda seat: setup.chairs[seat].bot_plays)
        due.append(Due(offline[host] + GRACE_SECONDS, "host", heir))
    return due


def _moves(table: Table, offline: Mapping[Seat, float]) -> list[Due]:
    waiting, chairs, settings = table.waiting, table.setup.chairs, table.setup.settings
    since, promptly = table.asked_at, prompt_move_at(table)
    if alone.forced_pass(table):
        return [Due(since, "forced", waiting[0])]

    def after(seconds: float) -> float:
        return since + seconds if promptly is None else promptly

    cutting_in = after(cutting_in_seconds(table))
    in_turn = ((table.last_mover + step) % len(chairs) for step in range(1, len(chairs) + 1))
    due = [
        Due(cutting_in, "cut_in", seat) for seat in in_turn if seat not in waiting and chairs[seat].bot_plays
    ]
    people: list[Due] = []
    for seat in waiting:
        if seat == DEALER:
            due.append(Due(after(dealer_seconds(table)), "dealer", seat))
        elif chairs[seat].bot_plays:
            first = table.game.waits_for(table.state, seat)
            if first is None or chairs[first].bot_plays:
                (people if chairs[seat].player else due).append(
                    Due(after(bot_seconds(table, seat)), "bot", seat)
                )
        else:
            if settings.cover_seconds and seat in offline and _present(table.setup, offline):
                people.append(Due(offline[seat] + settings.cover_seconds, "cover", seat))
            people.append(Due(since + (settings.turn_seconds or math.inf), "clock", seat))
    return due + people
