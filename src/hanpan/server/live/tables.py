"""The tables that are in memory: loaded on demand, run by one process each, and dropped when idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server import metrics
from hanpan.server.limits import Limits
from hanpan.server.live.headroom import Headroom
from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.server.storage.tables import TableStore
from hanpan.server.workers.bot_pool import SLOW_LEVEL, BotPool
from hanpan.server.workers.own_bots import OwnBot
from hanpan.server.workers.process import Worker, WorkerLost
from hanpan.service.errors import StoreDown
from hanpan.service.host import Tables
from hanpan.service.live.presence import REPORT_SECONDS, Note
from hanpan.service.live.scheduler import TableScheduler
from hanpan.service.live.table import LiveTable
from hanpan.table.log import Entry, Table
from hanpan.table.setup import Setup

log = logging.getLogger(__name__)

_SHORT_LOG = 200
"""So many entries are played in a few milliseconds. A longer log is loaded in a worker."""
_SCHEDULED_AT_ONCE = 32
"""On a busy server a person's move waits behind at most this many of bots and dealers."""


class LiveTables(Tables):
    stored: TableStore

    def __init__(self, store: Store, limits: Limits, own_bots: Mapping[str, OwnBot] | None = None) -> None:
        self._limits, self._shared = limits, store.shared
        self._peers = _peers_of(store)
        self.stored = TableStore(store, self._peers)
        self.bots, self.headroom = BotPool(own_bots), Headroom(self._count_in_play)
        self._turns = asyncio.Semaphore(_SCHEDULED_AT_ONCE)
        self._loader = Worker(niceness=2, longest_job=300)
        self._live: dict[str, LiveTable] = {}
        self._schedulers: dict[str, TableScheduler] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        self._peers.start(self._hear, self._recover_from_gap)
        self._spawn(self._tidy_every_second())
        self._spawn(self.headroom.watch(lambda: self.bots.slow_seconds, self._turns))

    async def close(self) -> None:
        self._stop_schedulers()
        for task in self._tasks:
            task.cancel()
        for workers in (self.bots, self._loader):
            workers.close()
        await self._peers.close()

    async def create(
        self, setup: Setup, moves: Sequence[str] = (), id: str | None = None, *, is_rematch: bool = False
    ) -> LiveTable:
        """A rematch takes the place of a table that has ended, so even a busy server lets it in."""
        id = id or secrets.token_hex(8)
        if not is_rematch:
            self._require_headroom(setup)
        self._make_space()
        bodies = [Entry(time.time(), setup).dumps(), *moves]
        table = await self._play_log(id, None, bodies)
        if await self.stored.create(table, bodies, with_code=not setup.started):
            log.info("table_created", extra={"table": id, "game": setup.game})
            if id not in self._live and id not in self._loading:
                return await self._opening(id, self._open(table))
        return await self.get(id)

    async def get(self, id: str) -> LiveTable:
        if live := self._live.get(id):
            live.used_at = time.monotonic()
            if self._shared:
                with suppress(StoreDown):
                    await live.refresh()
            return live
        if id in self._loading:
            return await asyncio.shield(self._loading[id])
        return await self._opening(id, self._load(id))

    async def summaries(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        return await self.stored.summaries(ids)

    def _opening(self, id: str, work: Coroutine[Any, Any, LiveTable]) -> asyncio.Future[LiveTable]:
        """It goes on even if whoever asked gives up, since others may be waiting for the same table."""
        task = self._loading[id] = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._loading.pop(id))
        return asyncio.shield(task)

    def _require_headroom(self, setup: Setup) -> None:
        if self.headroom.has_room(slow_bots=any(chair.level == SLOW_LEVEL for chair in setup.chairs)):
            return
        if self._count_in_play() >= self._limits.tables_always_let_in:
            raise Denied(503, "server_full")

    def _count_in_play(self) -> int:
        """Lobbies too, because starting one is never refused."""
        return sum(live.table.stage != "over" for live in self._live.values() if live.presence.online)

    async def _play_log(self, id: str, code: str | None, bodies: list[str]) -> Table:
        if len(bodies) <= _SHORT_LOG:
            return Table.load(GAMES, id, code, bodies)
        try:
            return await self._loader.run(Table.load, GAMES, id, code, bodies)
        except WorkerLost:
            return await self._loader.run(Table.load, GAMES, id, code, bodies)

    async def _load(self, id: str) -> LiveTable:
        stored = await self.stored.load(id)
        live = await self._open(await self._play_log(id, stored.code, stored.bodies))
        with suppress(StoreDown):
            await self.stored.relist(live.table, unless=stored.summary)
        return live

    async def _open(self, table: Table) -> LiveTable:
        self._make_space()
        live = self._live[table.id] = LiveTable(table, self.stored, self._limits, metrics.TableMeters())
        metrics.tables.set(len(self._live))
        live.report(ask=True)
        if self._shared:  # news that came until now reached nobody
            with suppress(StoreDown):
                await live.refresh()
        await self._claim([table.id])
        return live

    async def _claim(self, ids: Sequence[str]) -> None:
        for id in await self._peers.claim(ids):
            live = self._live.get(id)
            if live is None or id in self._schedulers:
                await self._peers.release(id)
                continue
            self._schedulers[id] = TableScheduler(live, self.bots, self._turns)

    def _make_space(self) -> None:
        if len(self._live) < self._limits.tables:
            return
        unused = [live for live in self._live.values() if not live.presence.connections]
        oldest = min(unused, key=lambda live: live.used_at, default=None)
        if oldest is None or time.monotonic() - oldest.used_at < 10:  # somebody is on their way to it
            raise Denied(503, "server_full")
        self._drop(oldest.table.id)

    def _drop(self, id: str) -> None:
        del self._live[id]
        metrics.tables.set(len(self._live))
        if scheduler := self._schedulers.pop(id, None):
            scheduler.stop()
            self._spawn(self._peers.release(id))

    async def _tidy_every_second(self) -> None:
        for second in count():
            try:
                self._tidy(second)
                if unclaimed := [
                    id for id in self._live if id not in self._schedulers and id not in self._loading
                ]:
                    await self._claim(unclaimed)
                if second % 3600 == 0:
                    await self.stored.free_old_codes()
                    self._spawn(self.stored.drop_unplayed(in_use=self._live))
            except StoreDown:
                pass
            except Exception:
                log.exception("housekeeping_failed")
            await asyncio.sleep(1)

    def _tidy(self, second: int) -> None:
        idle_before = time.monotonic() - self._limits.idle_seconds
        for place, (id, live) in enumerate(list(self._live.items())):
            if not live.presence.connections and not live.presence.online and live.used_at < idle_before:
                self._drop(id)
            elif live.behind:
                self._spawn(live.refresh())
            elif self._shared and (second + place) % REPORT_SECONDS == 0:
                if live.presence.connections:
                    live.report()
                live.recount()

    def _hear(self, note: Note) -> None:
        if live := self._live.get(note["table"]):
            if note.keys() == {"table", "process"}:
                self._spawn(live.refresh())
            else:
                live.hear(note)

    def _recover_from_gap(self) -> None:
        self._stop_schedulers()
        for live in self._live.values():
            self._spawn(live.refresh())

    def _stop_schedulers(self) -> None:
        for scheduler in self._schedulers.values():
            scheduler.stop()
        self._schedulers.clear()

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
