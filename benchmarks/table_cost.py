"""What a table costs the server in CPU time, beside another version under the same load at the same time.

python -m benchmarks.table_cost OTHER_PYTHON [--bots strong] [--tables 300] [--seconds 30] [--ahead 300]

OTHER_PYTHON is the interpreter of an environment in which the other version is installed.
Tables of people first hurry through up to `--ahead` moves, so that they are spread over three rounds.
"""

import argparse
import asyncio
import json
import secrets
import sys
import tempfile
from contextlib import ExitStack
from random import Random

import psutil

from hanpan.server.bench.load import BotsTable, PeoplesTable, play_all
from hanpan.server.bench.processes import Running
from hanpan.server.bench.run import run_load, serve_command
from hanpan.server.bench.tables import SPEC
from hanpan.server.listen import allow_many_sockets

WARM_UP_SECONDS = 20
"""Enough for the exchange to be over, and for the bots to be loaded."""


async def seat_table(server: Running, bots: str | None) -> PeoplesTable:
    wanted = {"game": SPEC.name, "options": {"target": 10_000}}
    if bots:
        alone = BotsTable()
        while not await alone.create(server, wanted | {"bots": bots}):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return alone
    tokens = [secrets.token_hex(16) for _ in range(4)]
    wanted |= {"settings": {"window_ms": 0, "pace": "instant", "cover_seconds": 0}}
    while (link := await server.ask("/_api/tables", tokens[0], wanted))["code"] == "server_full":  # noqa: ASYNC110
        await asyncio.sleep(0.2)
    table = PeoplesTable(link["id"], tokens)
    await table.open([server])
    for seat in (1, 2, 3):
        await table.request(seat, "sit", type="sit", seat=seat)
    await table.request(0, "start", type="start")
    return table


async def hurry(table: PeoplesTable, moves: int) -> None:
    rng = Random(moves)
    for number in range(moves):
        await asyncio.gather(table.move(f"ahead-{number}", rng), asyncio.sleep(0.04))


def spent(server: Running) -> tuple[float, float]:
    """The CPU seconds of the server and its workers, and the moves that it has stored."""
    process = psutil.Process(server.process.pid)
    seconds = sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))
    return seconds, server.metric("hanpan_moves_total")[""]


async def compare(
    servers: list[Running], count: int, seconds: float, bots: str | None, ahead: int
) -> dict[str, float]:
    tables: list[PeoplesTable] = []
    for start in range(0, count, 10):
        batch = servers * min(10, count - start)
        tables += await asyncio.gather(*(seat_table(server, bots) for server in batch))
    if not bots:
        await asyncio.gather(
            *(hurry(table, ahead * (place // 2) // count) for place, table in enumerate(tables))
        )
    playing = asyncio.create_task(play_all(tables, WARM_UP_SECONDS + seconds))
    await asyncio.sleep(WARM_UP_SECONDS)
    before = [spent(server) for server in servers]
    await playing
    figures = {}
    for name, server, (cpu, moves) in zip(("this", "other"), servers, before, strict=True):
        cpu_now, moves_now = spent(server)
        figures[f"{name}_moves"] = moves_now - moves
        figures[f"{name}_ms_a_move"] = round(1000 * (cpu_now - cpu) / (moves_now - moves), 3)
        figures[f"{name}_weaker_moves"] = sum(server.metric("hanpan_bot_fallbacks_total").values())
    return figures | {"ratio": round(figures["this_ms_a_move"] / figures["other_ms_a_move"], 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_python")
    parser.add_argument("--bots", choices=SPEC.levels)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--ahead", type=int, default=300)
    chosen = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        servers = [
            stack.enter_context(Running(serve_command(10 * chosen.tables), f"{folder}/{place}.db", python))
            for place, python in enumerate((sys.executable, chosen.other_python))
        ]
        print(
            json.dumps(run_load(compare(servers, chosen.tables, chosen.seconds, chosen.bots, chosen.ahead)))
        )


if __name__ == "__main__":
    main()
