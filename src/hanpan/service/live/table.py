"""A table in memory, with its sockets. A change is checked, then committed, and only then shown."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol

from hanpan.core.game import Event
from hanpan.core.refusal import Denied, HanpanError, IllegalMove
from hanpan.service.encoding import encode
from hanpan.service.errors import Conflict, StoreDown
from hanpan.service.limits import TableLimits
from hanpan.service.live.connection import Connection
from hanpan.service.live.meters import Meters
from hanpan.service.live.presence import Note, Presence
from hanpan.table.changes import Moment
from hanpan.table.frames import frame, settled_info
from hanpan.table.log import Entry, Table

_ATTEMPTS = 20


class TableLogs(Protocol):
    """Where tables are kept. Each method may raise `StoreDown`."""

    shared: bool
    """Whether another process, or another tab, may add to the same logs."""

    async def gather(self, id: str) -> None:
        """Called before a change, which may then wait to be stored together with other tables'."""

    async def append(self, id: str, number: int, body: str) -> None:
        """Returns once the entry is safe. Raises `Conflict` if the log already has that number."""

    async def read(self, id: str, start: int = 0) -> list[str]: ...

    async def relist(self, table: Table) -> None:
        """Bring what lists show of the table up to date."""

    def tell(self, note: Note) -> None:
        """Send the other processes something that does no harm if it is lost."""


class LiveTable:
    def __init__(self, table: Table, stored: TableLogs, limits: TableLimits, meters: Meters) -> None:
        self.table, self.meters = table, meters
        self.presence = Presence()
        self.changed = asyncio.Event()
        """Set whenever the table changes, or who is connected to it. Its scheduler clears it."""
        self.used_at = time.monotonic()
        self.interrupted = True
        """Play has been held up through no player's fault, so the clocks must start afresh."""
        self._stored, self._shared, self._limits = stored, stored.shared, limits
        self._lock = asyncio.Lock()
        self._behind = False
        self._settled: dict[str, Any] = {}
        self._settled_on: object = None

    async def gather(self) -> None:
        """Before a commit that no timer has brought together with other tables'."""
        await self._stored.gather(self.table.id)

    async def commit(self, decide: Callable[[Table, float], Entry | None], *, limited: bool = True) -> None:
        """Store and show what `decide` returns for the table and the time. It may raise `HanpanError`.

        If another process got there first, `decide` is asked again about the table as it is then.
        Unless `limited` is off, a change of seats or settings is refused once there have been too many.
        """
        async with self._lock:
            for _ in range(_ATTEMPTS):
                fresh = self._behind
                try:
                    if fresh:
                        await self._catch_up()
                    if entry := decide(self.table, time.time()):
                        if self._too_long(entry, limited):
                            raise Denied(409, "table_too_long")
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
                    self._behind = True  # another process may have changed the table since: look again
            raise Denied(503, "server_busy")

    async def note_hint(self, seat: int) -> None:
        """Before a hint is given. The round then no longer counts as the player's own."""

        def decide(table: Table, now: float) -> Entry | None:
            is_first = table.deal > table.rounds and not table.lineups.rounds[-1][seat].hinted
            return Entry(now, hinted=seat) if is_first else None

        await self.commit(decide, limited=False)

    def _too_long(self, entry: Entry, limited: bool) -> bool:
        """Play earns further changes, so that a table that has used them up is not stuck for good."""
        table, limits = self.table, self._limits
        if entry.move:
            return table.moves_stored >= limits.table_moves
        return limited and table.changes > limits.table_changes + table.seq // 10

    async def _store(self, entry: Entry) -> None:
        table = self.table
        if entry.move and (refusal := table.state.check(entry.move.seat, entry.move.action)):
            raise IllegalMove(refusal)  # whoever chose it: a log with an illegal move would never open again
        started, rounds = time.perf_counter(), table.rounds
        self._behind = True  # if the database's answer is lost, the entry may be stored all the same
        await self._stored.append(table.id, table.length, entry.dumps())
        events = table.apply(entry)
        self._behind = False
        if entry.setup:
            self._recount_presence()
        self._show(events)
        if entry.move:
            self.meters.move_stored(time.perf_counter() - started)
        if entry.setup or table.rounds != rounds:
            with suppress(StoreDown):  # the listing is mended when the table is next loaded
                await self._stored.relist(table)

    async def refresh(self) -> None:
        """Take in what other processes have stored."""
        async with self._lock:
            self._behind = True
            await self._catch_up()

    @property
    def behind(self) -> bool:
        return self._behind and not self._lock.locked()

    async def _catch_up(self) -> None:
        bodies = await self._stored.read(self.table.id, self.table.length)
        self._behind = False
        if bodies:
            setup = self.table.setup
            events = self.table.catch_up(bodies)
            if self.table.setup is not setup:
                self._recount_presence()
            self._show(events)

    # Who is connected

    def enter(self, client: Connection) -> None:
        self.presence.connections.append(client)
        if self._recount_presence():
            self._show()
        else:
            self.show_to([client])

    def leave(self, client: Connection) -> None:
        self.presence.connections.remove(client)
        self.used_at = time.monotonic()
        if self._recount_presence():
            self._show()

    def _recount_presence(self) -> bool:
        self.report()
        return self._count()

    def recount(self) -> None:
        if self._count():
            self._show()

    def _count(self) -> bool:
        changed = self.presence.recount(self.table.setup)
        self.table.note_spectators(self.presence.spectators)
        return changed

    def report(self, ask: bool = False) -> None:
        """Tell the other processes who is here, and perhaps ask them for the same."""
        if self._shared:
            self._stored.tell({"table": self.table.id, "ask": ask, **self.presence.report(self.table.setup)})

    def say(self, message: object) -> None:
        text = encode(message)
        self._stored.tell({"table": self.table.id, "said": text})
        self.hear({"said": text})

    def hear(self, note: Note) -> None:
        if "said" in note:
            for client in self.presence.connections:
                client.send(note["said"])
            return
        self.presence.hear(note)
        if note["ask"]:
            self.report()
        self.recount()

    def _show(self, events: Sequence[Event] = ()) -> None:
        self.changed.set()
        self.show_to(self.presence.connections, events)

    def show_to(self, connections: Sequence[Connection], events: Sequence[Event] = ()) -> None:
        if not connections:
            return
        table, presence = self.table, self.presence
        if (basis := (table.setup, table.stage, presence.online, presence.spectators)) != self._settled_on:
            self._settled, self._settled_on = settled_info(table, presence.online, presence.spectators), basis
        seats = [table.setup.seat_of(client.player) for client in connections]
        moment = Moment(table, self._settled, time.time(), events, set(seats))
        last, text = None, ""
        for client, seat in zip(connections, seats, strict=True):
            earlier, seat_then = client.shown or (None, None)
            update = moment.update_since(earlier, seat) if earlier and seat_then == seat else None
            if update is None or update is not last:
                last, text = update, encode(update or frame(table, moment.info, events, seat))
            client.send(text)
            client.shown = (moment, seat)
