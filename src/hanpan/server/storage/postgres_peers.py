"""Several server processes, coordinated by PostgreSQL: NOTIFY for news, and an advisory lock a table.

A lock belongs to a connection, so when a process dies PostgreSQL frees its tables for the others.
The connections are blocking ones on threads, since psycopg's async ones do not run on Windows' event loop.
"""

import asyncio
import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
import sqlalchemy as sa

from hanpan.server.storage.database import POSTGRES_TIMEOUTS, cause_of
from hanpan.server.storage.peers import Peers
from hanpan.service.live.presence import Note

log = logging.getLogger(__name__)

_NOTIFY = "SELECT pg_notify('hanpan', note) FROM unnest(%s::text[]) AS note"
_CLAIM = "SELECT id FROM unnest(%s::text[]) AS id WHERE pg_try_advisory_lock(hashtextextended(id, 0))"
_RELEASE = "SELECT pg_advisory_unlock(hashtextextended(id, 0)) FROM unnest(%s::text[]) AS id"
# So that the locks of a machine that vanishes without a word are freed within seconds, too.
_NOTICE_SILENCE = "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"


class PostgresPeers(Peers):
    def __init__(self, url: sa.URL) -> None:
        # The same arguments as SQLAlchemy's own connections: its URLs are not libpq's.
        self._arguments = {**url.get_dialect()().create_connect_args(url)[1], **POSTGRES_TIMEOUTS}
        self._process = secrets.token_hex(6)
        self._thread = ThreadPoolExecutor(1, "peers")
        self._locks: psycopg.Connection[Any] | None = None
        self._notes: list[str] = []
        self._closed = threading.Event()

    def start(self, on_note: Callable[[Note], None], on_gap: Callable[[], None]) -> None:
        self._loop, self._on_note, self._on_gap = asyncio.get_running_loop(), on_note, on_gap
        self._listener = threading.Thread(target=self._listen, name="listen", daemon=True)
        self._listener.start()

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._arguments)
        connection.execute(_NOTICE_SILENCE)
        return connection

    def _listen(self) -> None:
        while not self._closed.is_set():
            try:
                with self._connect() as connection:
                    connection.execute("LISTEN hanpan")
                    self._thread.submit(self._drop_locks)
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=0.5):
                            if self._process not in notice.payload:
                                self._loop.call_soon_threadsafe(self._on_note, json.loads(notice.payload))
            except psycopg.Error as error:
                log.error("peers_lost", extra={"cause": cause_of(error)})
                self._closed.wait(0.5)

    def _drop_locks(self) -> None:
        if self._locks:
            self._locks.close()
        self._locks = None
        self._loop.call_soon_threadsafe(self._on_gap)

    def _execute(self, statement: str, values: Sequence[str]) -> list[Any]:
        try:
            self._locks = self._locks or self._connect()
            return [row[0] for row in self._locks.execute(statement, [list(values)])]
        except psycopg.Error as error:
            log.error("peers_lost", extra={"cause": cause_of(error)})
            if self._locks:
                self._drop_locks()
            return []

    async def claim(self, table_ids: Sequence[str]) -> Sequence[str]:
        return await self._loop.run_in_executor(self._thread, self._execute, _CLAIM, table_ids)

    async def release(self, table_id: str) -> None:
        await self._loop.run_in_executor(self._thread, self._execute, _RELEASE, [table_id])

    def tell(self, note: Note) -> None:
        if not self._notes:
            self._loop.call_later(0.02, self._send_notes)
        self._notes.append(self._signed(note))

    def _send_notes(self) -> None:
        notes, self._notes = self._notes, []
        if not self._closed.is_set():
            self._thread.submit(self._execute, _NOTIFY, notes)

    def _signed(self, note: Note) -> str:
        return json.dumps(note | {"process": self._process})

    def announce_entries(self, connection: sa.Connection, table_ids: Sequence[str]) -> None:
        connection.exec_driver_sql(_NOTIFY, ([self._signed({"table": id}) for id in table_ids],))

    async def close(self) -> None:
        self._send_notes()
        self._closed.set()
        await asyncio.to_thread(self._listener.join, 6)
        self._thread.shutdown()
        if self._locks:
            self._locks.close()
