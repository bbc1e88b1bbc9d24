"""What each request makes of a table: the entry to store, or a refusal. Nothing is changed here."""

import secrets
from collections.abc import Container
from dataclasses import replace

from hanpan.core.fields import Fields
from hanpan.core.record import Move
from hanpan.core.refusal import Denied
from hanpan.core.spec import GameSpec
from hanpan.table import messages
from hanpan.table.log import Entry, Table, request_key
from hanpan.table.setup import Chair, Cover, Player, Settings, Setup, hashed

TICKET_SECONDS = 300
_SHORTEST_CLOCK = 5
_REMOVED_REMEMBERED = 50


def new_setup(spec: GameSpec, player: Player, wanted: messages.NewTable) -> Setup:
    state = spec.game.start_from(wanted.players, wanted.options)
    if wanted.bots:
        spec.require_level(wanted.bots)
    chairs = (Chair(player=player, name=wanted.name), *[Chair(level=wanted.bots)] * (state.players - 1))
    return Setup(
        game=spec.name,
        options=state.options,
        settings=_checked(wanted.settings),
        chairs=chairs,
        host=player,
        started=wanted.bots is not None,
    )


def rematch_setup(setup: Setup, asker: Player) -> Setup:
    """The same table again. Friends meet in the lobby first, where they can change seats."""
    chairs = tuple(Chair(player=chair.player, name=chair.name, level=chair.level) for chair in setup.chairs)
    return Setup(
        game=setup.game,
        options=setup.options,
        settings=setup.settings,
        chairs=chairs,
        host=asker,
        started=setup.solo,
        removed=setup.removed,
    )


def seat_of(setup: Setup, player: Player) -> int:
    seat = setup.seat_of(player)
    if seat is None:
        raise Denied(403, "not_seated")
    return seat


def entry_for(
    table: Table,
    player: Player,
    request: messages.TableRequest,
    online: Container[Player],
    now: float,
    *,
    ticket: str | None = None,
    rematch: str | None = None,
) -> Entry | None:
    """`None` if the request changes nothing, or has been carried out before. Raises `HanpanError`.

    A `ticket` request comes with a `new_ticket()`, and a `rematch` request with the next table's id.
    """
    key = request_key(player, request.key)
    if table.has_done(key) and not ticket:  # only a ticket's hash is stored, so a lost one is replaced
        return None
    if isinstance(request, messages.MakeMove):
        return Entry(now, move=_move(table, player, request), key=key)
    if ticket:
        setup = _with_ticket(table.setup, player, ticket, now)
    elif rematch:
        setup = replace(table.setup, rematch=rematch)
    else:
        setup = _change(table, player, request, online, now)
    return None if setup == table.setup else Entry(now, setup, key=key)


def _move(table: Table, player: Player, request: messages.MakeMove) -> Move:
    """The rules have yet to check it: that is done for every move, as it is stored."""
    seat = seat_of(table.setup, player)
    if table.stage != "playing":
        raise Denied(409, "game_over" if table.stage == "over" else "not_started")
    action = table.game.read_action(Fields(request.action))
    if not table.state.asked_at(action) <= request.seen <= table.seq:
        raise Denied(409, "stale_move")
    return Move(seat, action)


def _change(
    table: Table, player: Player, request: messages.TableRequest, online: Container[Player], now: float
) -> Setup:
    setup = table.setup
    seat = getattr(request, "seat", None)
    if seat is not None and seat >= len(setup.chairs):
        raise Denied(404, "no_such_seat", seat=seat)
    match request:
        case messages.Sit():
            return _sit(setup, player, request)
        case messages.Claim():
            return _claim(setup, player, request.ticket, now)
        case messages.Plain(type="back"):
            return with_cover(setup, seat_of(setup, player), None)
        case messages.Plain(type="leave"):
            return _vacate(table, seat_of(setup, player))
        case messages.ForSeat(type="cover"):
            return _cover(table, player, request.seat, online)
        case messages.Plain(type="start") if setup.host not in online:
            seat_of(setup, player)  # a table does not wait for a host who has gone
        case _ if player != setup.host:
            raise Denied(403, "host_only")
    return _change_as_host(table, request)


def _change_as_host(table: Table, request: messages.TableRequest) -> Setup:
    setup = table.setup
    match request:
        case messages.SetBot():
            if setup.chairs[request.seat].player:
                raise Denied(409, "seat_taken")
            if request.level is None:
                _require_lobby(setup)
            else:
                table.spec.require_level(request.level)
            return setup.with_chair(request.seat, Chair(level=request.level))
        case messages.ForSeat():
            person = _person_at(setup, request.seat)
            if request.type == "hand_over":
                return replace(setup, host=person)
            removed = setup.removed if person == setup.host else (*setup.removed, person)
            return replace(_vacate(table, request.seat), removed=removed[-_REMOVED_REMEMBERED:])
    _require_lobby(setup)
    if isinstance(request, messages.Configure):
        return _configure(table, request)
    if request.type == "shuffle":
        return replace(setup, chairs=tuple(secrets.SystemRandom().sample(setup.chairs, len(setup.chairs))))
    chairs = tuple(
        chair if chair != Chair() else Chair(level=table.spec.usual_level) for chair in setup.chairs
    )
    return replace(setup, chairs=chairs, started=True)


def _require_lobby(setup: Setup) -> None:
    if setup.started:
        raise Denied(409, "already_started")


def _person_at(setup: Setup, seat: int) -> Player:
    person = setup.chairs[seat].player
    if person is None:
        raise Denied(409, "nobody_there")
    return person


def _checked(settings: Settings) -> Settings:
    if 0 < settings.turn_seconds < _SHORTEST_CLOCK:
        raise Denied(422, "field_range", name="turn_seconds", least=_SHORTEST_CLOCK, most=600)
    return settings


def _sit(setup: Setup, player: Player, request: messages.Sit) -> Setup:
    held = setup.seat_of(player)
    if held is not None and request.seat in (None, held):
        return setup.with_chair(held, replace(setup.chairs[held], name=request.name))
    # Once cards are dealt nobody sits down, or one person could come to know two hands.
    _require_lobby(setup)
    if player in setup.removed:
        raise Denied(403, "removed")
    free = [seat for seat, chair in enumerate(setup.chairs) if not chair.player]
    if request.seat is not None and request.seat not in free:
        raise Denied(409, "seat_taken")
    if not free:
        raise Denied(409, "table_full")
    seat = min(free, key=lambda each: (each != request.seat, setup.chairs[each].level is not None))
    if held is not None:
        setup = setup.with_chair(held, setup.chairs[seat])
    elif setup.seat_of(setup.host) is None:
        setup = replace(setup, host=player)
    return setup.with_chair(seat, Chair(player=player, name=request.name))


def _vacate(table: Table, seat: int) -> Setup:
    if table.stage == "over":
        raise Denied(409, "game_over")
    setup = table.setup.with_chair(seat, Chair(level=table.spec.usual_level if table.setup.started else None))
    if setup.seat_of(setup.host) is None:
        return replace(setup, host=next((person for _, person in setup.people()), ""))
    return setup


def _configure(table: Table, request: messages.Configure) -> Setup:
    setup, state = table.setup, table.game.start_from(request.players, request.options)
    chairs = [*setup.chairs, *[Chair()] * (state.players - len(setup.chairs))]
    while len(chairs) > state.players:
        spare = [seat for seat, chair in enumerate(chairs) if not chair.player]
        if not spare:
            raise Denied(409, "too_many_seated", count=len(chairs))
        del chairs[max(spare, key=lambda seat: (chairs[seat].level is None, seat))]
    return replace(setup, chairs=tuple(chairs), options=state.options, settings=_checked(request.settings))


def with_cover(setup: Setup, seat: int, why: Cover | None) -> Setup:
    return setup.with_chair(seat, replace(setup.chairs[seat], covered=why))


def _cover(table: Table, player: Player, seat: int, online: Container[Player]) -> Setup:
    own = seat_of(table.setup, player) == seat
    if table.stage != "playing":
        raise Denied(409, "game_over" if table.stage == "over" else "not_started")
    if _person_at(table.setup, seat) in online and not own:
        raise Denied(409, "still_here")
    return with_cover(table.setup, seat, "asked" if own else "offline")


def new_ticket() -> str:
    return f"{secrets.randbelow(10**12):012}"


def _with_ticket(setup: Setup, player: Player, ticket: str, now: float) -> Setup:
    seat = seat_of(setup, player)
    chair = replace(setup.chairs[seat], ticket=hashed(ticket), ticket_until=now + TICKET_SECONDS)
    return setup.with_chair(seat, chair)


def _claim(setup: Setup, player: Player, ticket: str, now: float) -> Setup:
    wanted = hashed("".join(str(int(letter)) for letter in ticket if letter.isdecimal()))
    for seat, chair in enumerate(setup.chairs):
        if chair.ticket == wanted and now < chair.ticket_until:
            if setup.seat_of(player) not in (None, seat):
                raise Denied(409, "already_seated")
            moved = setup.with_chair(seat, Chair(player=player, name=chair.name))
            return replace(moved, host=player) if setup.host == chair.player else moved
    raise Denied(403, "bad_ticket")
