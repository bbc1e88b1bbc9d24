"""What a page asks of a table, and the answers."""

from hanpan.core.refusal import HanpanError, refuse
from hanpan.server.api.services import Services
from hanpan.server.errors import Denied
from hanpan.server.limits import Allowance
from hanpan.server.live.connection import Guest, encode
from hanpan.server.live.table import Room
from hanpan.table import messages as wire
from hanpan.table import requests
from hanpan.table.log import Entry, Table, request_key
from hanpan.table.setup import Setup, hashed


class Visit:
    def __init__(self, services: Services, room: Room, guest: Guest, address: str) -> None:
        self._services, self._room, self._guest, self._address = services, room, guest, address
        self._player = guest.player
        self._phrases = Allowance(5, 15)

    def begin(self) -> None:
        """Take a place in the room. Spectators cannot crowd out a player, nor old tabs a new one."""
        room, limits = self._room, self._services.limits
        guests, setup = room.presence.guests, room.table.setup
        if setup.seat_of(self._player) is None:
            if sum(setup.seat_of(guest.player) is None for guest in guests) >= limits.spectators:
                raise Denied(429, "too_many_spectators")
        else:
            own = [guest for guest in guests if guest.player == self._player]
            for old in own[: max(0, len(own) + 1 - limits.sockets_per_player)]:
                old.send(encode(wire.Refused(None, refuse("too_many_tabs"), final=True)))
                old.hang_up()
        room.enter(self._guest)

    async def end_cover(self) -> None:
        """A bot that covered because the player was offline hands the seat back."""

        def decide(table: Table) -> Entry | None:
            seat = table.setup.seat_of(self._player)
            if seat is None or table.setup.chairs[seat].covered != "offline":
                return None
            return Entry(setup=requests.with_cover(table.setup, seat, None))

        await self._room.commit(decide)

    async def answer(self, message: wire.FromPage) -> None:
        """Raises `HanpanError` for what is refused."""
        table = self._room.table
        match message:
            case wire.Hello() | wire.Ping():
                self._guest.send(encode(wire.Pong()))
            case wire.AskPreview():
                seat = requests.seat_of(table.setup, self._player)
                self._guest.send(
                    encode(wire.Previewed(message.id, table.game.preview(table.state, seat, message.cards)))
                )
            case wire.Say():
                seat = requests.seat_of(table.setup, self._player)
                if not self._phrases.take():
                    raise Denied(429, "too_fast")
                self._room.say(wire.Said(seat, message.phrase))
            case _:
                await self._request(message)

    async def _request(self, request: wire.TableRequest) -> None:
        key = request_key(self._player, request.key)
        ticket = requests.new_ticket() if request.type == "ticket" else None
        rematch = await self._open_rematch() if request.type == "rematch" else None
        if request.type == "claim":
            self._services.allow_guess(self._address)

        def decide(table: Table) -> Entry | None:
            if table.has_done(key) and not ticket:  # a ticket is not stored, so a lost one is replaced
                return None
            if isinstance(request, wire.MakeMove):
                return Entry(move=requests.move(table, self._player, request), key=key)
            setup = self._new_setup(table, request, ticket, rematch)
            return None if setup == table.setup else Entry(setup=setup, key=key)

        try:
            await self._room.commit(decide)
        except HanpanError as error:
            if error.refusal.code == "bad_ticket":
                self._services.wrong_codes[self._address].take()
            if error.refusal.code == "stale_move":
                self._room.show_to([self._guest])
            raise
        self._guest.send(encode(wire.Done(request.key, ticket)))

    def _new_setup(
        self, table: Table, request: wire.TableRequest, ticket: str | None, rematch: str | None
    ) -> Setup:
        if ticket:
            return requests.with_ticket(table.setup, self._player, ticket)
        if rematch:
            return table.setup.but(rematch=rematch)
        return requests.change(table, self._player, request, self._room.presence.online)

    async def _open_rematch(self) -> str:
        """Its id follows from this table's, so that friends who ask at the same moment get the same one."""
        table = self._room.table
        requests.seat_of(table.setup, self._player)
        if table.stage != "over":
            raise Denied(409, "not_over")
        id = hashed(f"rematch {table.id}")[:16]
        if not table.setup.rematch:
            self._services.allow_new_table(self._address)
            await self._services.rooms.create(requests.rematch_setup(table.setup, self._player), id=id)
        return id
