"""A table in memory, with its sockets. A change is checked, then committed, and only then shown."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from hanpan.core.game import Event
from hanpan.core.refusal import HanpanError, IllegalMove
from hanpan.server import metrics
from hanpan.server.errors import Conflict, Denied, StoreDown
from hanpan.server.live.connection import Guest, encode
from hanpan.server.live.presence import Presence
from hanpan.server.storage.peers import Note, Peers
from hanpan.server.storage.tables import Ledger
from hanpan.table.frames import Frames, table_info
from hanpan.table.log import Entry, Table

_ATTEMPTS = 20


class Room:
    def __init__(self, table: Table, ledger: Ledger, peers: Peers, shared: bool) -> None:
        self.table = table
        self.presence = Presence()
        self.changed = asyncio.Event()
        """Set whenever the table or its company changes. Its steward clears it."""
        self.used_at = time.monotonic()
        self.interrupted = True
        """Play has been held up through no player's fault, so the clocks must start afresh."""
        self._ledger, self._peers, self._shared = ledger, peers, shared
        self._lock = asyncio.Lock()
        self._behind = False

    async def commit(self, decide: Callable[[Table], Entry | None]) -> None:
        """Store and show what `decide` makes of the table, which may be nothing, or a `HanpanError`.

        If another process got there first, `decide` is asked again about the table as it is then.
        """
        async with self._lock:
            for _ in range(_ATTEMPTS):
                fresh = self._behind
                try:
                    await self._catch_up()
                    if entry := decide(self.table):
                        await self._store(entry)
                    return
                except Conflict:
                    continue
                except StoreDown:
                    self.interrupted = True
                    raise
                except HanpanError:
                    if fresh or not self._shared:
                        raise
                    self._behind = True  # the refusal may rest on old news
            raise Denied(503, "server_busy")

    async def _store(self, entry: Entry) -> None:
        table = self.table
        if entry.move and (refusal := table.state.check(entry.move.seat, entry.move.action)):
            raise IllegalMove(refusal)  # whoever chose it: a log with an illegal move would never open again
        started, rounds = time.perf_counter(), table.rounds
        self._behind = True  # if the answer is lost, the entry may be there all the same
        await self._ledger.append(table.id, table.length, entry)
        events = table.apply(entry)
        self._behind = False
        if entry.setup:
            self._count_company()
        self._show(events)
        if entry.move:
            metrics.moves.inc()
            metrics.move_seconds.observe(time.perf_counter() - started)
        if entry.setup or table.rounds != rounds:
            with suppress(StoreDown):  # the listing is mended when the table is next loaded
                await self._ledger.relist(table)

    async def refresh(self) -> None:
        """Take in what other processes have stored."""
        async with self._lock:
            self._behind = True
            await self._catch_up()

    @property
    def behind(self) -> bool:
        return self._behind and not self._lock.locked()

    async def _catch_up(self) -> None:
        if not self._behind:
            return
        bodies = await self._ledger.read(self.table.id, self.table.length)
        self._behind = False
        if bodies:
            setup = self.table.setup
            events = self.table.catch_up(bodies)
            if self.table.setup is not setup:
                self._count_company()
            self._show(events)

    # The company

    def enter(self, guest: Guest) -> None:
        self.presence.guests.append(guest)
        if self._count_company():
            self._show()
        else:
            self.show_to([guest])

    def leave(self, guest: Guest) -> None:
        self.presence.guests.remove(guest)
        self.used_at = time.monotonic()
        if self._count_company():
            self._show()

    def _count_company(self) -> bool:
        self.report()
        return self.presence.recount(self.table.setup)

    def recount(self) -> None:
        if self.presence.recount(self.table.setup):
            self._show()

    def report(self, ask: bool = False) -> None:
        """Tell the other processes who is here, and perhaps ask them for the same."""
        if self._shared:
            self._peers.tell({"table": self.table.id, "ask": ask, **self.presence.report(self.table.setup)})

    def say(self, message: object) -> None:
        text = encode(message)
        self._peers.tell({"table": self.table.id, "said": text})
        self.hear({"said": text})

    def hear(self, note: Note) -> None:
        if "said" in note:
            for guest in self.presence.guests:
                guest.send(note["said"])
            return
        self.presence.hear(note)
        if note["ask"]:
            self.report()
        self.recount()

    def _show(self, events: Sequence[Event] = ()) -> None:
        self.changed.set()
        self.show_to(self.presence.guests, events)

    def show_to(self, guests: Sequence[Guest], events: Sequence[Event] = ()) -> None:
        table = self.table
        frames = Frames(table, table_info(table, self.presence.online, self.presence.spectators), events)
        seats = {player: seat for seat, player in table.setup.people()}
        texts: dict[int | None, str] = {}
        for guest in guests:
            seat = seats.get(guest.player)
            if seat not in texts:
                texts[seat] = frames.of(seat)
            guest.send(texts[seat])
