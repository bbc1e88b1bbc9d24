"""The tables that are in memory: loaded on demand, run by one process each, and dropped when idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from hanpan.core.record import Move, Record
from hanpan.server import metrics
from hanpan.server.errors import Denied, StoreDown
from hanpan.server.limits import Limits
from hanpan.server.live.presence import REPORT_SECONDS
from hanpan.server.live.scheduler import Steward
from hanpan.server.live.table import Room
from hanpan.server.storage.peers import Note, Peers
from hanpan.server.storage.store import Store
from hanpan.server.storage.tables import Ledger
from hanpan.server.workers.bot_pool import Thinkers
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Setup

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._limits, self._shared = limits, store.shared
        self._peers = _peers_of(store)
        self.ledger = Ledger(store, self._peers)
        self.thinkers = Thinkers()
        self._rooms: dict[str, Room] = {}
        self._stewards: dict[str, Steward] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        self._peers.start(self._hear, self._mend_gap)
        self._spawn(self._keep_house())

    async def close(self) -> None:
        self._stop_stewards()
        for task in self._tasks:
            task.cancel()
        self.thinkers.close()
        await self._peers.close()

    async def create(self, setup: Setup, moves: Sequence[Move] = (), id: str | None = None) -> Room:
        """A new table, on which `moves` have been made. Creating the same `id` again does nothing."""
        id = id or secrets.token_hex(8)
        self._make_space()
        log_so_far = [Entry(setup=setup), *(Entry(move=move) for move in moves)]
        await self.ledger.create(id, log_so_far, with_code=not setup.started)
        log.info("table_created", extra={"table": id, "game": setup.game})
        return await self.get(id)

    async def get(self, id: str) -> Room:
        """The table as it is now. Raises `Denied`."""
        if room := self._rooms.get(id):
            room.used_at = time.monotonic()
            if self._shared:
                with suppress(StoreDown):
                    await room.refresh()
            return room
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
            self._loading[id].add_done_callback(lambda _: self._loading.pop(id))
        return await asyncio.shield(self._loading[id])

    async def finished_record(self, id: str) -> tuple[Table, Record]:
        """A record shows every hand, so there is none until the game is over."""
        table = (await self.get(id)).table
        if table.stage != "over":
            raise Denied(409, "not_over")
        return table, await asyncio.to_thread(table.record, await self.ledger.read(id))

    async def _load(self, id: str) -> Room:
        stored = await self.ledger.load(id)
        table = await asyncio.to_thread(Table.load, id, stored.code, stored.bodies)
        self._make_space()
        room = self._rooms[id] = Room(table, self.ledger, self._peers, self._shared)
        metrics.tables.set(len(self._rooms))
        room.report(ask=True)
        with suppress(StoreDown):
            if self._shared:  # news that came during the loading had no room to go to
                await room.refresh()
            await self.ledger.relist(table, unless=stored.summary)
        await self._claim([id])
        return room

    async def _claim(self, ids: Sequence[str]) -> None:
        for id in await self._peers.claim(ids):
            room = self._rooms.get(id)
            if room is None or id in self._stewards:
                await self._peers.release(id)
                continue
            self._stewards[id] = Steward(room, self.thinkers)
            for chair in room.table.setup.chairs if room.table.stage != "over" else ():
                if chair.level:
                    self.thinkers.prepare(room.table.setup.game, chair.level)

    def _make_space(self) -> None:
        if len(self._rooms) < self._limits.tables:
            return
        unused = [room for room in self._rooms.values() if not room.presence.guests]
        oldest = min(unused, key=lambda room: room.used_at, default=None)
        if oldest is None or time.monotonic() - oldest.used_at < 10:  # somebody is on their way to it
            raise Denied(503, "server_full")
        self._drop(oldest.table.id)

    def _drop(self, id: str) -> None:
        del self._rooms[id]
        metrics.tables.set(len(self._rooms))
        if steward := self._stewards.pop(id, None):
            steward.stop()
            self._spawn(self._peers.release(id))

    async def _keep_house(self) -> None:
        for second in count():
            try:
                self._look_over_rooms(second)
                if unclaimed := [
                    id for id in self._rooms if id not in self._stewards and id not in self._loading
                ]:
                    await self._claim(unclaimed)
                if second % 3600 == 0:
                    await self.ledger.free_old_codes()
            except StoreDown:
                pass
            except Exception:
                log.exception("housekeeping_failed")
            await asyncio.sleep(1)

    def _look_over_rooms(self, second: int) -> None:
        idle_before = time.monotonic() - self._limits.idle_seconds
        for place, (id, room) in enumerate(list(self._rooms.items())):
            if not room.presence.guests and not room.presence.online and room.used_at < idle_before:
                self._drop(id)
            elif room.behind:
                self._spawn(room.refresh())
            elif self._shared and (second + place) % REPORT_SECONDS == 0:
                if room.presence.guests:
                    room.report()
                room.recount()

    def _hear(self, note: Note) -> None:
        if room := self._rooms.get(note["table"]):
            if note.keys() == {"table", "process"}:
                self._spawn(room.refresh())
            else:
                room.hear(note)

    def _mend_gap(self) -> None:
        self._stop_stewards()
        for room in self._rooms.values():
            self._spawn(room.refresh())

    def _stop_stewards(self) -> None:
        for steward in self._stewards.values():
            steward.stop()
        self._stewards.clear()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, StoreDown):
            log.error("task_failed", exc_info=error)


def _peers_of(store: Store) -> Peers:
    if not store.shared:
        return Peers()
    from hanpan.server.storage.postgres_peers import PostgresPeers  # psycopg is an extra

    return PostgresPeers(store.url)
