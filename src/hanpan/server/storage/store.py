"""The database, as the event loop uses it: transactions that run on other threads."""

import asyncio
import logging
import os
import secrets
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa

from hanpan.server import metrics
from hanpan.server.errors import store_down
from hanpan.server.storage.database import cause_of, entries, open_database
from hanpan.service.errors import Conflict

T = TypeVar("T")
log = logging.getLogger(__name__)


class Store:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.shared = url.drivername != "sqlite"
        """Whether other server processes may be using it too."""
        self._engine = open_database(url)
        self._plain = None if self.shared else self._engine.raw_connection()
        self._file = None if self.shared else Path(str(url.database))
        self._opened = self._file.stat() if self._file else None
        # SQLite has one writer at a time, and a queue is fairer than its retries.
        self._threads = ThreadPoolExecutor(4 if self.shared else 1, "store")

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """Do `work` in one transaction. Raises `Conflict` for a key that is taken, or `StoreDown`."""

        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        return await self._on_thread(transact)

    async def run_statement(self, statement: str, values: Sequence[object]) -> None:
        """As `run`, for SQLite alone. One statement is its own transaction, at a fraction of the CPU time."""
        plain = self._plain
        assert plain
        await self._on_thread(lambda: plain.cursor().execute(statement, values).close())

    def _on_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, self._attempt, work)

    def _attempt(self, work: Callable[[], T]) -> T:
        try:
            self._require_file()
            return work()
        except (sa.exc.IntegrityError, sqlite3.IntegrityError) as error:
            raise Conflict from error
        except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
            metrics.store_errors.inc()
            log.error("store_failed", extra={"cause": cause_of(error)})
            raise store_down(cause_of(error)) from error

    def _require_file(self) -> None:
        """SQLite would go on writing to a file that has been deleted, and lose it all on exit."""
        if self._file and self._opened and not os.path.samestat(self._file.stat(), self._opened):
            raise OSError("the database file has been replaced")

    async def check_writable(self) -> None:
        """Raises `StoreDown` unless a move could be stored now. It leaves nothing behind."""
        id = secrets.token_hex(12)

        def write(connection: sa.Connection) -> None:
            connection.execute(entries.insert().values(table_id=id, number=0, body=""))
            connection.execute(entries.delete().where(entries.c.table_id == id))

        await self.run(write)

    def close(self) -> None:
        self._threads.shutdown()
        if self._plain:
            self._plain.close()
        self._engine.dispose()
