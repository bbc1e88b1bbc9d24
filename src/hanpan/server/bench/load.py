"""The tables of a load, and playing them all at once."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Final

from websockets.exceptions import ConnectionClosed

from hanpan.core.spec import Json
from hanpan.server.bench.autoplay import any_move
from hanpan.server.bench.client import PATIENCE_SECONDS, Client
from hanpan.server.bench.processes import Running
from hanpan.table.log import request_key
from hanpan.table.setup import hashed

MOVE_SECONDS: Final = 2
ARRIVALS_A_SECOND: Final = 20
_OPENED_AT_ONCE: Final = 20


class LoadedTable(ABC):
    id = "echo"

    def __init__(self, sockets: int) -> None:
        self.delays: list[float] = []
        """A delay counts from when the move was due, so a stall also shows in the moves that it held back."""
        self.unanswered = 0
        self._heard = asyncio.Event()
        self._clients = [Client(self._heard.set) for _ in range(sockets)]

    async def open(self, servers: Sequence[Running]) -> None:
        """With several servers, a table's players are spread over them."""
        for seat, client in enumerate(self._clients):
            await client.open(servers[seat % len(servers)].port, self.id)

    async def _until(self, done: Callable[[], object]) -> None:
        while not done():
            self._heard.clear()
            await self._heard.wait()

    async def play(self, first: float, end: float, rng: Random) -> None:
        try:
            for turn in count():
                async with asyncio.timeout(PATIENCE_SECONDS):
                    due = await self.next_due(first, turn, end, rng)
                    if due >= end:
                        return
                    await asyncio.sleep(due - time.perf_counter())
                    self.delays.append(await self.move(f"move-{turn}", rng) - due)
        except (TimeoutError, ConnectionClosed):
            self.unanswered += 1

    def close(self) -> None:
        for client in self._clients:
            client.close()

    async def next_due(self, first: float, turn: int, end: float, rng: Random) -> float:
        return first + turn * MOVE_SECONDS

    @abstractmethod
    async def move(self, key: str, rng: Random) -> float:
        """Returns when all who should see the move had seen it."""


class PeoplesTable(LoadedTable):
    """A socket for each of its people, and a move every two seconds."""

    def __init__(self, id: str, tokens: Sequence[str]) -> None:
        super().__init__(len(tokens))
        self.id, self.tokens = id, tokens
        self.acknowledged: list[str] = []

    async def open(self, servers: Sequence[Running]) -> None:
        await super().open(servers)
        for client, token in zip(self._clients, self.tokens, strict=True):
            await client.send(type="hello", token=token)
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self._until(lambda: all(client.frame for client in self._clients))

    def _mover(self) -> Client | None:
        newest = max(client.frame["seq"] for client in self._clients)
        current = (client for client in self._clients if client.frame["seq"] == newest)
        return next((each for each in current if each.frame["seat"] in each.frame["table"]["waiting"]), None)

    async def request(self, seat: int, key: str, /, **request: object) -> Json:
        client = self._clients[seat]
        await client.send(key=key, **request)
        await self._until(lambda: client.answer.get("key") == key)
        return client.answer

    async def move(self, key: str, rng: Random) -> float:
        await self._until(self._mover)
        client = self._mover()
        assert client
        seat, seen = self._clients.index(client), client.frame["seq"]
        answer = await self.request(seat, key, type="move", seen=seen, action=any_move(client.frame, rng))
        if answer["type"] == "done":  # a bot's bomb can make a move stale
            self.acknowledged.append(request_key(hashed(self.tokens[seat]), key))
        elif answer["refusal"]["code"] != "stale_move":
            self.unanswered += 1
        await self._until(lambda: all(each.frame["seq"] > seen for each in self._clients))
        return time.perf_counter()


class BotsTable(PeoplesTable):
    """One person, who thinks for 1 to 3 s, and bots at their usual pace."""

    def __init__(self) -> None:
        super().__init__("", [secrets.token_hex(16)])

    async def create(self, server: Running, wanted: Json) -> bool:
        """Whether the server let the table in."""
        answer = await server.ask("/_api/tables", self.tokens[0], wanted)
        if answer.get("code") == "server_full":
            return False
        self.id = answer["id"]
        await self.open([server])
        return True

    async def next_due(self, first: float, turn: int, end: float, rng: Random) -> float:
        try:
            async with asyncio.timeout(end - time.perf_counter()):
                await self._until(self._mover)
        except TimeoutError:
            return end
        return time.perf_counter() + rng.uniform(1, 3)


class EchoTable(LoadedTable):
    async def move(self, key: str, rng: Random) -> float:
        client = rng.choice(self._clients)
        await client.send(type="move", key=key, seen=0, action={"do": "pass"})
        await self._until(lambda: client.answer.get("key") == key)
        return time.perf_counter()


async def open_all(tables: Sequence[LoadedTable], servers: Sequence[Running]) -> None:
    for start in range(0, len(tables), _OPENED_AT_ONCE):
        await asyncio.gather(*(table.open(servers) for table in tables[start : start + _OPENED_AT_ONCE]))


async def play_all(tables: Sequence[LoadedTable], seconds: float) -> None:
    rng, begin, spread = Random(0), time.perf_counter() + 1, min(MOVE_SECONDS, seconds)
    await asyncio.gather(
        *(table.play(begin + spread * rng.random(), begin + seconds, rng) for table in tables)
    )


async def arrive_and_play(server: Running, wanted: Json, tables: int, seconds: float) -> list[BotsTable]:
    """Tables arrive one after another and start at once. After the last, all play for `seconds` more.

    Returns those that the server let in.
    """
    rng, begin, let_in = Random(0), time.perf_counter(), list[BotsTable]()
    end = begin + tables / ARRIVALS_A_SECOND + seconds

    async def arrive(number: int) -> None:
        await asyncio.sleep(number / ARRIVALS_A_SECOND)
        table = BotsTable()
        if await table.create(server, wanted):
            let_in.append(table)
            await table.play(begin, end, rng)

    async def ask_for_hints() -> None:
        while time.perf_counter() < end:
            if let_in:
                table = rng.choice(let_in)
                await server.ask(f"/_api/tables/{table.id}/hint", table.tokens[0])
            await asyncio.sleep(1)

    await asyncio.gather(ask_for_hints(), *map(arrive, range(tables)))
    return let_in
