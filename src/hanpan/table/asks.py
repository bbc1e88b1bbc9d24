"""Asking the table for a seat: a latecomer for a bot's, or a returner for their own.

The seat of a person who is connected is theirs alone to give. Nobody gets a hand without a yes from
somebody seated, so a table where nobody is present keeps the question until somebody is. An absent
person's hand takes two.
"""

from collections.abc import Container
from dataclasses import replace

from hanpan.core.refusal import Denied
from hanpan.table import seats
from hanpan.table.log import Table
from hanpan.table.setup import Ask, Player, Setup, visitor_id

_MOST_ASKS = 8
_MOST_CHANGES = 500
"""A server bounds the entries of a log that are not moves. Those without a seat may not use them all up."""


def asked(table: Table, player: Player, seat: int | None, name: str, now: float) -> Setup:
    setup = table.setup
    if setup.seat_of(player) is not None:
        raise Denied(409, "already_seated")
    holder = None if seat is None else setup.chairs[seat].player
    if holder and seat is not None:
        seats.require_no_other_hand(table, player, seat)
        ask = Ask(player=player, name=name, holder=holder, at=now)
    elif setup.occasion:
        raise Denied(409, "seats_fixed")
    else:
        ask = Ask(player=player, name=name, seat=seats.free_seat(setup, seat), at=now)
    setup = withdrawn(setup, player)
    if any(each.player == player for each in setup.asks):
        raise Denied(429, "just_declined")
    if len(setup.asks) >= _MOST_ASKS or table.changes > _MOST_CHANGES + table.seq // 20:
        raise Denied(429, "too_many_asks")
    return replace(setup, asks=(*setup.asks, ask))


def withdrawn(setup: Setup, player: Player) -> Setup:
    """A no stands until it lapses."""
    kept = (ask for ask in setup.asks if ask.player != player or ask.state == "declined")
    return replace(setup, asks=tuple(kept))


def deciders(setup: Setup, ask: Ask, online: Container[Player]) -> list[Player]:
    """Whose answer the question is waiting for."""
    if ask.state != "asked":
        return []
    if ask.holder and ask.holder in online:
        return [ask.holder]
    if ask.agreed:
        return _yet_to_agree(setup, ask, online)
    if ask.player in setup.removed:
        return [setup.host]
    return [person for _, person in setup.people if person in online]


def is_granted(setup: Setup, ask: Ask, online: Container[Player]) -> bool:
    """Whether it waits only for the next deal. So does one yes for a person's seat, with nobody to ask."""
    if ask.state == "asked" and ask.agreed:
        return not deciders(setup, ask, online)
    return ask.state == "granted"


def answered(
    table: Table, player: Player, visitor: str, yes: bool, online: Container[Player], now: float
) -> Setup:
    setup = table.setup
    seats.seat_of(setup, player)
    ask = next((ask for ask in setup.asks if visitor_id(table.id, ask.player) == visitor), None)
    if ask is None or ask.state != "asked":
        raise Denied(409, "already_answered")
    if player not in deciders(setup, ask, online):
        raise Denied(403, "not_yours_to_answer")
    if not yes:
        return _with_ask(setup, replace(ask, state="declined", at=now))
    if not ask.holder:
        seats.free_seat(setup, ask.seat)
    if not setup.started or player == ask.holder or ask.agreed or _returns_at_once(table, ask):
        return given(table, ask)
    if ask.holder:  # one player could let in a second browser of their own, to see that hand
        return _with_ask(setup, replace(ask, agreed=(player,), at=now, deal=table.deal))
    return _with_ask(setup, replace(ask, state="granted", at=now, deal=table.deal))


def is_at_once(table: Table, ask: Ask, online: Container[Player]) -> bool:
    """Whether those who can answer now can give the seat before the next deal."""
    setup = table.setup
    if not setup.started or not ask.holder:
        return not setup.started or _returns_at_once(table, ask)
    return ask.holder in online or len(ask.agreed) + len(_yet_to_agree(setup, ask, online)) > 1


def _returns_at_once(table: Table, ask: Ask) -> bool:
    """Only in a game of one deal. In a match the bot may have bet, so it plays its deal to the end."""
    former = table.setup.former_of(ask.player)
    return not (ask.holder or table.spec.has_matches) and former is not None and former.seat == ask.seat


def wanted_seat(setup: Setup, ask: Ask) -> int:
    seat = setup.seat_of(ask.holder) if ask.holder else ask.seat
    assert seat is not None, "`still_open` drops any other"
    return seat


def given(table: Table, ask: Ask) -> Setup:
    setup, seat = table.setup, wanted_seat(table.setup, ask)
    if ask.holder:
        return seats.moved(table, seat, ask.player)
    seats.require_no_other_hand(table, ask.player, seat)
    return seats.seated(setup, seat, ask.player, ask.name)


def still_open(setup: Setup) -> Setup:
    """Without the asks that a change of seats has met, or left with nothing to ask for."""

    def is_open(ask: Ask) -> bool:
        if setup.seat_of(ask.player) is not None:
            return False
        if ask.holder:
            return setup.seat_of(ask.holder) is not None
        return any(seat == ask.seat and not chair.player for seat, chair in enumerate(setup.chairs))

    return replace(setup, asks=tuple(filter(is_open, setup.asks)))


def _yet_to_agree(setup: Setup, ask: Ask, online: Container[Player]) -> list[Player]:
    return [
        person
        for seat, person in setup.people
        if person in online and person not in ask.agreed and not setup.chairs[seat].covered
    ]


def _with_ask(setup: Setup, ask: Ask) -> Setup:
    return replace(setup, asks=tuple(ask if each.player == ask.player else each for each in setup.asks))
