"""`hanpan bench server`: many tables on a server of its own, and a bare echo server under the same load."""

import asyncio
import gc
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from hanpan.core.refusal import Unreadable, refuse
from hanpan.server.bench.load import EchoTable, LoadedTable, PlayedTable, drive
from hanpan.server.bench.processes import Running
from hanpan.server.bench.tables import count_missing, prepare_tables
from hanpan.server.listen import allow_many_sockets
from hanpan.server.storage.database import is_empty, read_url, shown
from hanpan.server.storage.store import Store


def bench(tables: int, seconds: float, database: str | None, processes: int) -> dict[str, Any]:
    allow_many_sockets()
    with tempfile.TemporaryDirectory(prefix="hanpan-bench-") as folder:
        database = database or str(Path(folder) / "bench.db")
        url = read_url(database)
        if processes > 1 and url.drivername == "sqlite":
            raise Unreadable(refuse("processes_need_postgres"))
        if not is_empty(url):
            raise Unreadable(refuse("database_not_empty", database=shown(url)))
        store = Store(url)
        try:
            return _measure(store, database, tables, seconds, processes)
        finally:
            store.close()


def _measure(store: Store, database: str, tables: int, seconds: float, processes: int) -> dict[str, Any]:
    played = [PlayedTable(id, tokens) for id, tokens in asyncio.run(prepare_tables(store, tables))]
    limits = [f"--limit={name}={4 * tables + 10}" for name in ("sockets", "sockets_per_address", "tables")]
    serve = ["hanpan", "serve", "--port=0", *limits]
    with ExitStack() as stack:
        servers = [stack.enter_context(Running(serve, database)) for _ in range(processes)]
        _run(played, servers, seconds)
        peaks = [server.peak_mib for server in servers]
    echoed = [EchoTable() for _ in range(tables)]
    with Running(["hanpan.server.bench.echo"], database) as echo:
        _run(echoed, [echo], seconds)
    # The servers have been killed, so what the database holds now was really stored.
    missing = asyncio.run(count_missing(store, {table.id: table.acknowledged for table in played}))
    return {
        "tables": tables,
        "moves": sum(len(table.acknowledged) for table in played),
        "lost": missing + sum(table.unanswered for table in played),
        "p50_ms": _percentile(played, 0.5),
        "p99_ms": _percentile(played, 0.99),
        "echo_p99_ms": _percentile(echoed, 0.99),
        "rss_mib": None if None in peaks else round(sum(peak or 0 for peak in peaks), 1),
    }


def _run(tables: Sequence[LoadedTable], servers: Sequence[Running], seconds: float) -> None:
    def watch() -> None:
        for server in servers:
            server.note_memory()

    gc.disable()  # a pause of the load's own would be counted as the server's
    try:
        asyncio.run(drive(tables, [server.port for server in servers], seconds, watch))
    finally:
        gc.enable()


def _percentile(tables: Sequence[LoadedTable], share: float) -> float | None:
    delays = sorted(delay for table in tables for delay in table.delays)
    return round(1000 * delays[int(share * len(delays))], 1) if delays else None
