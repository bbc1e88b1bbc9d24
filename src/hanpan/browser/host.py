"""A browser as the service's host: one person, one thread, and no limits but a table's own."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Final, ParamSpec, TypeVar

from hanpan.browser.reading import read_json
from hanpan.browser.storage import BrowserStore
from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.service.errors import Conflict, StoreDown
from hanpan.service.host import Host, Tables
from hanpan.service.limits import TableLimits
from hanpan.service.live.bots import Bots
from hanpan.service.live.meters import Meters
from hanpan.service.live.scheduler import TableScheduler
from hanpan.service.live.table import LiveTable
from hanpan.table.log import Entry, Table
from hanpan.table.question import Question
from hanpan.table.setup import Setup

P = ParamSpec("P")
T = TypeVar("T")

ID_PREFIX: Final = "my"
"""No id of a server's starts so. `web/src/lib/engine/routing.ts` knows it too."""
_KEPT_TABLES: Final = 4


class _Here:
    """Does heavy work in the only thread there is, after what is already waiting for it."""

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        await asyncio.sleep(0)
        return work(*args, **kwargs)


class _BotsHere(Bots):
    async def _think(self, question: Question, seconds_left: float) -> Any:
        return await _Here().run(question.answer)


class BrowserTables(Tables):
    """Each tab runs the tables that it has open. The log's key lets only one of them make each move."""

    stored: BrowserStore

    def __init__(self, stored: BrowserStore, limits: TableLimits) -> None:
        self.stored, self._limits, self._bots = stored, limits, _BotsHere(Meters())
        self._open: dict[str, tuple[LiveTable, TableScheduler]] = {}

    async def create(
        self, setup: Setup, moves: Sequence[str] = (), id: str | None = None, *, is_rematch: bool = False
    ) -> LiveTable:
        if not setup.started:
            raise Denied(409, "needs_server")
        id, bodies = id or ID_PREFIX + secrets.token_hex(8), [Entry(time.time(), setup).dumps(), *moves]
        table = Table.load(GAMES, id, None, bodies)
        with suppress(Conflict):
            await self.stored.create(table, bodies)
            self._run(table)
        return await self.get(id)

    async def get(self, id: str) -> LiveTable:
        if id in self._open:
            live, _ = self._open[id]
            await live.refresh()
            return live
        bodies = await self.stored.read(id)
        if not bodies:
            raise Denied(404, "not_in_this_browser")
        table = Table.load(GAMES, id, None, bodies)
        with suppress(StoreDown):
            await self.stored.relist(table)
        return self._run(table)

    async def summaries(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        return await self.stored.summaries(ids)

    async def refresh(self, id: str) -> None:
        """Another tab has added to this table's log."""
        if id in self._open:
            with suppress(StoreDown):
                await self.get(id)

    def _run(self, table: Table) -> LiveTable:
        if table.id not in self._open:
            unused = [id for id, (live, _) in self._open.items() if not live.presence.connections]
            for id in unused[:-_KEPT_TABLES]:
                self._open.pop(id)[1].stop()
            live = LiveTable(table, self.stored, self._limits, Meters())
            self._open[table.id] = live, TableScheduler(live, self._bots)
        return self._open[table.id][0]


class BrowserHost(Host):
    id_prefix, is_public = ID_PREFIX, False
    tables: BrowserTables

    def __init__(self, store: BrowserStore) -> None:
        super().__init__()
        self.limits, self.texts = TableLimits(), store
        self.tables = BrowserTables(store, self.limits)
        self.replays = self.quick = self.slow = _Here()

    def read(self, kind: type[T], body: bytes) -> T:
        message: T = read_json(kind, body)
        return message
