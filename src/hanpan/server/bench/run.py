"""One run of the server's benchmark, and its figures."""

import asyncio
import gc
import tempfile
from collections.abc import Coroutine, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TypeVar

from hanpan.core.refusal import Unreadable, refuse
from hanpan.server.bench.load import EchoTable, LoadedTable, PeoplesTable, arrive_and_play, open_all, play_all
from hanpan.server.bench.processes import Running
from hanpan.server.bench.tables import SPEC, count_missing, endless_match, prepare_tables
from hanpan.server.listen import allow_many_sockets
from hanpan.server.storage.database import is_empty, read_url, shown
from hanpan.server.storage.store import Store

T = TypeVar("T")
Figures = dict[str, float | None]


def bench(tables: int, seconds: float, database: str | None, processes: int, bots: str | None) -> Figures:
    """With `bots`, each table is one person and bots of that level. Otherwise it is four people."""
    if bots:
        SPEC.require_level(bots)
    allow_many_sockets()
    with tempfile.TemporaryDirectory(prefix="hanpan-bench-") as folder, ExitStack() as stack:
        database = database or str(Path(folder) / "bench.db")
        url = read_url(database)
        if processes > 1 and url.drivername == "sqlite":
            raise Unreadable(refuse("processes_need_postgres"))
        if not is_empty(url):
            raise Unreadable(refuse("database_not_empty", database=shown(url)))
        store = Store(url)
        stack.callback(store.close)
        return _measure(store, database, tables, seconds, processes, bots)


def serve_command(tables: int) -> list[str]:
    """All of the load comes from one address."""
    names = ("sockets", "sockets_per_address", "tables", "new_tables_per_hour")
    return ["hanpan", "serve", "--port=0", *(f"--limit={name}={4 * tables + 10}" for name in names)]


def _measure(
    store: Store, database: str, tables: int, seconds: float, processes: int, bots: str | None
) -> Figures:
    prepared = [] if bots else asyncio.run(prepare_tables(store, tables))
    with ExitStack() as stack:
        servers = [stack.enter_context(Running(serve_command(tables), database)) for _ in range(processes)]
        if bots:
            played, figures = run_load(_with_bots(servers, tables, seconds, bots))
        else:
            played = [PeoplesTable(id, tokens) for id, tokens in prepared]
            figures = run_load(_with_people(played, servers, seconds))
    echoed = [EchoTable(1 if bots else 4) for _ in played]
    with Running(["hanpan.server.bench.echo"], database) as echo:
        run_load(_with_people(echoed, [echo], min(seconds, 10)))
    # The servers have been killed, so what the database holds now was really stored.
    missing = asyncio.run(count_missing(store, {table.id: table.acknowledged for table in played}))
    return {
        "tables": len(played),
        "moves": sum(len(table.acknowledged) for table in played),
        "lost": missing + sum(table.unanswered for table in played),
        "p50_ms": _percentile(played, 0.5),
        "p99_ms": _percentile(played, 0.99),
        "echo_p99_ms": _percentile(echoed, 0.99),
        **figures,
    }


def run_load(load: Coroutine[Any, Any, T]) -> T:
    gc.disable()  # a pause of the load's own would be counted as the server's
    try:
        return asyncio.run(load)
    finally:
        gc.enable()


async def _with_people(tables: Sequence[LoadedTable], servers: Sequence[Running], seconds: float) -> Figures:
    await open_all(tables, servers)
    await play_all(tables, seconds)
    return _finish(tables, servers)


async def _with_bots(
    servers: Sequence[Running], tables: int, seconds: float, level: str
) -> tuple[list[PeoplesTable], Figures]:
    wanted = {"game": SPEC.name, "options": endless_match(), "bots": level}
    shares = [len(range(place, tables, len(servers))) for place in range(len(servers))]
    runs = (
        arrive_and_play(server, wanted, share, seconds) for server, share in zip(servers, shares, strict=True)
    )
    played: list[PeoplesTable] = [table for let_in in await asyncio.gather(*runs) for table in let_in]
    bots = count_bot_moves(servers)
    return played, _finish(played, servers) | {"refused": tables - len(played)} | bots


def count_bot_moves(servers: Sequence[Running]) -> Figures:
    # Bots go on playing meanwhile, so both counts must come from one reading.
    buckets = [server.metric("hanpan_bot_late_seconds_bucket") for server in servers]
    made, in_time = (round(sum(each[f'{{le="{bound}"}}'] for each in buckets)) for bound in ("+Inf", "0.1"))
    weaker = round(sum(sum(server.metric("hanpan_bot_fallbacks_total").values()) for server in servers))
    return {"bot_moves": made, "bot_moves_late": made - in_time, "weaker_moves": weaker}


def _finish(tables: Sequence[LoadedTable], servers: Sequence[Running]) -> Figures:
    sizes = [server.memory_mib() for server in servers]
    for table in tables:
        table.close()
    return {"rss_mib": None if None in sizes else round(sum(size or 0 for size in sizes), 1)}


def _percentile(tables: Sequence[LoadedTable], share: float) -> float | None:
    delays = sorted(delay for table in tables for delay in table.delays)
    return round(1000 * delays[int(share * len(delays))], 1) if delays else None
