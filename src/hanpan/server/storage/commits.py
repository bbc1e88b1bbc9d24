"""Adding entries to the tables' logs. Many share one commit, and so one wait for the disk."""

import asyncio
import time
from collections.abc import Sequence
from typing import Final

import sqlalchemy as sa

from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.service.errors import Conflict

ROWS_AT_ONCE: Final = 300
"""Old versions of SQLite take at most 999 values in a statement."""
GAP_SECONDS: Final = 0.04
"""While several tables are moving, a move waits at most this long for others."""

Row = tuple[str, int, str]
"""A table's id, an entry's number, and its text."""


def _insertion(rows: Sequence[Row], mark: str) -> tuple[str, tuple[object, ...]]:
    """As one plain statement: every move comes through here, so it skips SQLAlchemy's compiler."""
    marks = ", ".join([f"({mark}, {mark}, {mark})"] * len(rows))
    values = tuple(value for row in rows for value in row)
    return f"INSERT INTO entries (table_id, number, body) VALUES {marks}", values


def insert_entries(connection: sa.Connection, rows: Sequence[Row]) -> None:
    connection.exec_driver_sql(*_insertion(rows, "?" if connection.dialect.paramstyle == "qmark" else "%s"))


class Commits:
    def __init__(self, store: Store, peers: Peers) -> None:
        self._store, self._peers = store, peers
        self._queue: list[tuple[Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._gathering: asyncio.Event | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._last_table: str | None = None
        self._next_at = 0.0

    async def gather(self, table_id: str) -> None:
        """Wait until the tables that want to move go on together. A table that moves alone never waits.

        Checking, storing and showing many moves in a row takes far less CPU time than each by itself.
        """
        if not self._gathering:
            now = time.monotonic()
            if now >= self._next_at or table_id == self._last_table:
                self._last_table, self._next_at = table_id, now + GAP_SECONDS
                return
            self._gathering = asyncio.Event()
            self._timer = asyncio.get_running_loop().call_later(self._next_at - now, self._go_on)
        await self._gathering.wait()

    def _go_on(self) -> None:
        if self._gathering and self._timer:
            self._gathering.set()
            self._timer.cancel()
            self._gathering, self._last_table, self._next_at = None, None, time.monotonic() + GAP_SECONDS

    def append(self, row: Row) -> asyncio.Future[None]:
        """Done once the entry is on disk. Raises `Conflict` if the log already has that number."""
        self._go_on()  # there will be a commit anyway, and those who wait can share it
        stored = asyncio.get_running_loop().create_future()
        self._queue.append((row, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_queue())
        return stored

    async def _write_queue(self) -> None:
        """All that arrives during one commit goes into the next."""
        while self._queue:
            batch, self._queue = self._queue[:ROWS_AT_ONCE], self._queue[ROWS_AT_ONCE:]
            await self._write(batch)

    async def _write(self, batch: list[tuple[Row, asyncio.Future[None]]]) -> None:
        rows = [row for row, _ in batch]

        def insert(connection: sa.Connection) -> None:
            insert_entries(connection, rows)
            self._peers.announce_entries(connection, [row[0] for row in rows])

        failure = None
        try:
            if self._store.shared:
                await self._store.run(insert)
            else:
                await self._store.run_statement(*_insertion(rows, "?"))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for one in batch:
                    await self._write([one])
                return
            failure = error
        for _, stored in batch:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)
