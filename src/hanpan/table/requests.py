"""What each request makes of a table: the entry to store, or a refusal. Nothing is changed here."""

import secrets
from collections.abc import Container
from dataclasses import replace

from hanpan.core.fields import Fields
from hanpan.core.record import Move
from hanpan.core.refusal import Denied
from hanpan.core.spec import GameSpec
from hanpan.table import alone, asks, messages, seats
from hanpan.table.log import Entry, Table, request_key
from hanpan.table.seats import person_at, require_lobby, seat_of, with_cover
from hanpan.table.setup import Chair, Player, Settings, Setup, hashed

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
        weights=spec.weights(),
    )


def rematch_setup(setup: Setup, asker: Player, online: Container[Player], watched: bool = False) -> Setup:
    """The same table again, with those who were promised a seat. Any company meets in the lobby first."""
    again = Setup(
        game=setup.game,
        options=setup.options,
        settings=setup.settings,
        chairs=tuple(replace(chair, covered=None, ticket=None, ticket_until=0) for chair in setup.chairs),
        host=asker,
        removed=setup.removed,
        former=tuple(replace(it, seat=None, deal=0) for it in setup.former if it.why == "removed"),
    )
    for ask in setup.asks:
        if asks.is_granted(setup, ask, online):
            seat = asks.wanted_seat(setup, ask)
            again = seats.seated(again, seat, ask.player, setup.chairs[seat].name if ask.holder else ask.name)
    return replace(again, started=setup.solo and not watched and not setup.asks)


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
    if request.type == "take_back":
        seat_of(table.setup, player)
        return alone.take_back(table, now, key)
    if table.setup.is_compared and request.type in ("cover", "ticket"):
        raise Denied(409, "own_attempt")
    if ticket:
        setup = _with_ticket(table.setup, player, ticket, now)
    elif rematch:
        setup = replace(table.setup, rematch=rematch)
    else:
        setup = asks.still_open(_change(table, player, request, online, now))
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
    if table.stage == "over" and request.type not in ("claim", "back", "withdraw", "skip"):
        raise Denied(409, "game_over")
    if setup.occasion and request.type in ("leave", "remove", "set_bot", "give_up"):
        raise Denied(409, "seats_fixed")
    if setup.club and not setup.started and request.type in ("set_bot", "configure", "shuffle", "list"):
        raise Denied(409, "set_by_club")
    match request:
        case messages.Sit():
            return seats.sit(setup, player, request.seat, request.name)
        case messages.AskSeat():
            return asks.asked(table, player, request.seat, request.name, now)
        case messages.AnswerAsk():
            return asks.answered(table, player, request.visitor, request.type == "let_in", online, now)
        case messages.Plain(type="withdraw"):
            return asks.withdrawn(setup, player)
        case messages.Claim():
            return _claim(table, player, request.ticket, now)
        case messages.Plain(type="back"):
            setup = with_cover(setup, seat_of(setup, player), None)
            return replace(setup, ended=None) if setup.ended == "discarded" else setup
        case messages.Plain(type="leave"):
            return _leave(table, player)
        case messages.Plain(type="give_up" | "discard"):
            return _end(table, player, request.type == "give_up")
        case messages.ForSeat(type="cover"):
            return _cover(table, player, request.seat, online)
        case messages.WhenAlone():
            seat_of(setup, player)
            return alone.skipped(table)
        case _ if player != setup.host:
            raise Denied(403, "host_only")
    return _change_as_host(table, request)


def _change_as_host(table: Table, request: messages.TableRequest) -> Setup:
    setup = table.setup
    match request:
        case messages.SetPace():
            was = setup.settings
            auto_pass = was.auto_pass if request.auto_pass is None else request.auto_pass
            return replace(setup, settings=replace(was, pace=request.pace or was.pace, auto_pass=auto_pass))
        case messages.SetBot():
            if setup.chairs[request.seat].player:
                raise Denied(409, "seat_taken")
            if request.level is None:
                require_lobby(setup)
            else:
                table.spec.require_level(request.level)
            return seats.with_bot(setup, request.seat, request.level, request.own_bot)
        case messages.ForSeat():
            person = person_at(setup, request.seat)
            if request.type == "hand_over":
                return replace(setup, host=person)
            if person == setup.host:
                return _leave(table, person)
            removed = (*setup.removed, person)[-_REMOVED_REMEMBERED:]
            return replace(seats.vacated(table, request.seat, "removed"), removed=removed)
    require_lobby(setup)
    if setup.club and not all(chair.player for chair in setup.chairs):
        raise Denied(409, "members_missing")
    match request:
        case messages.Configure():
            state = table.game.start_from(request.players, request.options)
            settings = _checked(request.settings)
            return replace(seats.resized(setup, state.players), options=state.options, settings=settings)
        case messages.ListTable():
            return replace(setup, listed=request.listed)
        case messages.Plain(type="shuffle"):
            return seats.shuffled(setup)
    level = table.spec.usual_level
    chairs = tuple(
        chair if chair.player or chair.level else replace(chair, level=level) for chair in setup.chairs
    )
    return replace(setup, chairs=chairs, started=True, listed=False)


def _checked(settings: Settings) -> Settings:
    if 0 < settings.turn_seconds < _SHORTEST_CLOCK:
        raise Denied(422, "field_range", name="turn_seconds", least=_SHORTEST_CLOCK, most=600)
    return settings


def _leave(table: Table, player: Player) -> Setup:
    """The last person keeps their seat in a game, since nobody would be there to let them back in."""
    if table.setup.started and table.setup.solo:
        return _end(table, player, give_up=False)
    return seats.vacated(table, seat_of(table.setup, player), "left")


def _end(table: Table, player: Player, give_up: bool) -> Setup:
    seat_of(table.setup, player)
    if not table.setup.started:
        raise Denied(409, "not_started")
    if not table.setup.solo:
        raise Denied(409, "others_playing")
    if give_up and not table.rounds:
        raise Denied(409, "nothing_scored")
    return replace(table.setup, ended="given_up" if give_up else "discarded")


def _cover(table: Table, player: Player, seat: int, online: Container[Player]) -> Setup:
    own = seat_of(table.setup, player) == seat
    if table.stage != "playing":
        raise Denied(409, "not_started")
    if person_at(table.setup, seat) in online and not own:
        raise Denied(409, "still_here")
    return with_cover(table.setup, seat, "asked" if own else "offline")


def new_ticket() -> str:
    return f"{secrets.randbelow(10**12):012}"


def _with_ticket(setup: Setup, player: Player, ticket: str, now: float) -> Setup:
    seat = seat_of(setup, player)
    chair = replace(setup.chairs[seat], ticket=hashed(ticket), ticket_until=now + TICKET_SECONDS)
    return setup.with_chair(seat, chair)


def _claim(table: Table, player: Player, ticket: str, now: float) -> Setup:
    wanted = hashed("".join(str(int(letter)) for letter in ticket if letter.isdecimal()))
    for seat, chair in enumerate(table.setup.chairs):
        if chair.ticket == wanted and now < chair.ticket_until:
            return seats.moved(table, seat, player)
    raise Denied(403, "bad_ticket")
