"""Answers the messages of one socket."""

from dataclasses import replace

from hanpan.core.refusal import Denied, HanpanError, refuse
from hanpan.service.encoding import encode
from hanpan.service.host import Host
from hanpan.service.limits import TokenBucket
from hanpan.service.live.connection import Connection
from hanpan.service.live.table import LiveTable
from hanpan.table import answers, messages, requests, seats
from hanpan.table.log import Entry, Table
from hanpan.table.setup import hashed, visitor_id


class RequestHandler:
    def __init__(self, host: Host, live: LiveTable, client: Connection, address: str) -> None:
        self._host, self._live, self._client, self._address = host, live, client, address
        self._player = client.player
        self._phrases = TokenBucket(5, 15)

    def begin(self) -> None:
        """Join the table. Spectators cannot crowd out a player, nor old tabs a new one."""
        live, limits = self._live, self._host.limits
        connections, setup = live.presence.connections, live.table.setup
        seats.require_shown(setup, self._player)
        if setup.seat_of(self._player) is None:
            if sum(setup.seat_of(client.player) is None for client in connections) >= limits.spectators:
                raise Denied(429, "too_many_spectators")
        else:
            own = [client for client in connections if client.player == self._player]
            for old in own[: max(0, len(own) + 1 - limits.sockets_per_player)]:
                old.send(encode(answers.Refused(None, refuse("too_many_tabs"), final=True)))
                old.hang_up()
        live.enter(self._client)

    async def end_cover(self) -> None:
        """A bot hands the seat back to a player who reconnects, unless they asked it to play."""

        def decide(table: Table, now: float) -> Entry | None:
            seat = table.setup.seat_of(self._player)
            if seat is None or table.setup.chairs[seat].covered in (None, "asked"):
                return None
            return Entry(now, seats.with_cover(table.setup, seat, None))

        if decide(self._live.table, 0):
            await self._live.commit(decide)

    async def answer(self, message: messages.FromPage) -> None:
        """Raises `HanpanError` for what is refused."""
        table = self._live.table
        match message:
            case messages.Hello() | messages.Ping():
                self._client.send(encode(answers.Pong(visitor_id(table.id, self._player))))
            case messages.AskPreview():
                seat = seats.seat_of(table.setup, self._player)
                self._client.send(
                    encode(
                        answers.Previewed(message.id, table.game.preview(table.state, seat, message.cards))
                    )
                )
            case messages.Say():
                seat = seats.seat_of(table.setup, self._player)
                if not self._phrases.take():
                    raise Denied(429, "too_fast")
                self._live.say(answers.Said(seat, message.phrase))
            case _:
                await self._request(message)

    async def _request(self, request: messages.TableRequest) -> None:
        ticket = requests.new_ticket() if request.type == "ticket" else None
        rematch = await self._open_rematch() if request.type == "rematch" else None
        if request.type == "claim":
            self._host.allow_guess(self._address)
        if isinstance(request, messages.SetBot) and request.own_bot is not None:
            self._host.require_own_bot(self._live.table.setup.game, request.own_bot)

        def decide(table: Table, now: float) -> Entry | None:
            online = self._live.presence.online
            return requests.entry_for(
                table, self._player, request, online, now, ticket=ticket, rematch=rematch
            )

        await self._live.gather()
        try:
            await self._live.commit(decide)
        except HanpanError as error:
            if error.refusal.code == "bad_ticket":
                self._host.count_wrong_guess(self._address)
            if error.refusal.code == "stale_move":
                self._live.show_to([self._client])
            raise
        self._client.send(encode(answers.Done(request.key, ticket)))

    async def _open_rematch(self) -> str:
        """Its id follows from this table's, so that friends who ask at the same moment get the same one."""
        table = self._live.table
        seats.seat_of(table.setup, self._player)
        if table.stage != "over":
            raise Denied(409, "not_over")
        id = self._host.id_prefix + hashed(f"rematch {table.id}")[:16]
        if not table.setup.rematch:
            self._host.allow_new_table(self._address)
            presence = self._live.presence
            setup = requests.rematch_setup(
                table.setup, self._player, presence.online, presence.spectators > 0
            )
            setup = replace(setup, weights=table.spec.weights())
            await self._host.tables.create(setup, id=id, is_rematch=True)
        return id
