"""People sitting down, changing seats and leaving. Each function returns the new setup, or refuses."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from unicodedata import east_asian_width

from hanpan.core.refusal import Denied
from hanpan.core.spec import Level
from hanpan.table.log import Table
from hanpan.table.messages import LONGEST_NAME
from hanpan.table.setup import Chair, Cover, Departure, Former, Player, Setup

_FORMER_REMEMBERED = 16
_SHORT_NAME = 6
"""In the widths of Latin letters."""


def seat_of(setup: Setup, player: Player) -> int:
    seat = setup.seat_of(player)
    if seat is None:
        raise Denied(403, "not_seated")
    return seat


def require_shown(setup: Setup, player: Player) -> None:
    """Anybody with a table's id may look at it, unless others have yet to play its cards."""
    if setup.is_compared and setup.seat_of(player) is None:
        raise Denied(403, "private_attempt")


def person_at(setup: Setup, seat: int) -> Player:
    person = setup.chairs[seat].player
    if person is None:
        raise Denied(409, "nobody_there")
    return person


def require_lobby(setup: Setup) -> None:
    if setup.started:
        raise Denied(409, "already_started")


def require_no_other_hand(table: Table, player: Player, seat: int) -> None:
    """Whoever has had one seat during the present deal can have no other until the next."""
    if table.setup.seat_of(player) not in (None, seat):
        raise Denied(409, "already_seated")
    former = table.setup.former_of(player)
    if former and former.seat != seat and former.deal == table.deal > 0:
        raise Denied(409, "seen_other_hand")


def with_cover(setup: Setup, seat: int, why: Cover | None) -> Setup:
    return setup.with_chair(seat, replace(setup.chairs[seat], covered=why))


def with_bot(setup: Setup, seat: int, level: Level | None, own_bot: str | None) -> Setup:
    """With no level the seat is empty. Somebody's own bot goes by its name."""
    if not level or not own_bot:
        return setup.with_chair(seat, Chair(level=level))
    return setup.with_chair(seat, Chair(level=level, own_bot=own_bot, name=_distinct(setup, seat, own_bot)))


def sit(setup: Setup, player: Player, wanted: int | None, name: str) -> Setup:
    held = setup.seat_of(player)
    if held is not None and wanted in (None, held):
        if setup.club:
            return setup
        return setup.with_chair(held, replace(setup.chairs[held], name=_distinct(setup, held, name)))
    require_lobby(setup)
    if player in setup.removed:
        raise Denied(403, "removed")
    seat = free_seat(setup, wanted)
    if held is None:
        return seated(setup, seat, player, name)
    if setup.club:
        return seated(setup.with_chair(held, Chair(name=setup.club.names[held])), seat, player, name)
    chairs = numbered(setup.chairs)
    chairs[held], chairs[seat] = chairs[seat], chairs[held]
    return sit(replace(setup, chairs=tuple(chairs)), player, seat, name)


def free_seat(setup: Setup, wanted: int | None) -> int:
    """One that no person has or is promised: the one wanted, or else an empty one before a bot's."""
    promised = [ask.seat for ask in setup.asks if ask.state == "granted"]
    free = [seat for seat, chair in enumerate(setup.chairs) if not chair.player and seat not in promised]
    if wanted is not None and wanted not in free:
        raise Denied(409, "seat_taken")
    if not free:
        raise Denied(409, "table_full")
    return min(free, key=lambda seat: (seat != wanted, setup.chairs[seat].level is not None))


def seated(setup: Setup, seat: int, player: Player, name: str) -> Setup:
    """With a newcomer in this seat. The host's role goes with the seat, or to the first to sit down."""
    is_host = setup.seat_of(setup.host) in (None, seat)
    name = setup.club.names[seat] if setup.club and not setup.started else _distinct(setup, seat, name)
    return replace(
        setup.with_chair(seat, Chair(player=player, name=name)),
        host=player if is_host else setup.host,
        ended=None if setup.ended == "discarded" else setup.ended,
        removed=tuple(each for each in setup.removed if each != player),
        former=tuple(each for each in setup.former if each.player != player),
    )


def moved(table: Table, seat: int, player: Player) -> Setup:
    """The seat's person is now in the browser of `player`. A yes that they have given goes with them."""
    require_no_other_hand(table, player, seat)
    setup, chair = _with_former(table, seat, "moved"), table.setup.chairs[seat]
    asks = (replace(ask, agreed=(player,)) if chair.player in ask.agreed else ask for ask in setup.asks)
    return seated(replace(setup, asks=tuple(asks)), seat, player, chair.name)


def vacated(table: Table, seat: int, why: Departure) -> Setup:
    """Once play has begun, a bot takes the seat."""
    empty = Chair(name=table.setup.club.names[seat] if table.setup.club else "")
    chair = Chair(level=table.spec.usual_level) if table.setup.started else empty
    setup = _with_former(table, seat, why).with_chair(seat, chair)
    if setup.seat_of(setup.host) is None:
        return replace(setup, host=next((person for _, person in setup.people), ""))
    return setup


def shuffled(setup: Setup) -> Setup:
    chairs = numbered(setup.chairs)
    secrets.SystemRandom().shuffle(chairs)
    return replace(setup, chairs=tuple(chairs))


def resized(setup: Setup, size: int) -> Setup:
    if size == len(setup.chairs):
        return setup
    chairs = numbered([*setup.chairs, *[Chair()] * (size - len(setup.chairs))])
    while len(chairs) > size:
        spare = [seat for seat, chair in enumerate(chairs) if not chair.player]
        if not spare:
            raise Denied(409, "too_many_seated", count=len(chairs))
        del chairs[max(spare, key=lambda seat: (chairs[seat].level is None, seat))]
    return replace(setup, chairs=tuple(chairs))


def numbered(chairs: Sequence[Chair]) -> list[Chair]:
    """Each with a number of its own, so that they can change places and keep their made-up names."""
    taken = {chair.number for chair in chairs}
    unused = (number for number in count(1) if number not in taken)
    return [replace(chair, number=chair.number or next(unused)) for chair in chairs]


def _with_former(table: Table, seat: int, why: Departure) -> Setup:
    setup = table.setup
    former = Former(
        player=person_at(setup, seat),
        name=setup.chairs[seat].name,
        seat=seat if setup.started else None,
        deal=table.deal,
        why=why,
    )
    return replace(setup, former=(*setup.former, former)[-_FORMER_REMEMBERED:])


def _distinct(setup: Setup, seat: int, name: str) -> str:
    """A second Mina is "Mina 2". A page cuts a long name at its end, so there the number comes first."""
    taken = {chair.name.casefold() for other, chair in enumerate(setup.chairs) if other != seat}
    is_short = sum(1 + (east_asian_width(letter) in "WF") for letter in name) <= _SHORT_NAME
    numbers, distinct = count(2), name
    while name and distinct.casefold() in taken:
        number = next(numbers)
        distinct = f"{name} {number}" if is_short else f"({number}) {name}"[:LONGEST_NAME].rstrip()
    return distinct
