"""The load: four sockets a table, and a move at each table every two seconds."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from hanpan.server.bench.autoplay import any_move
from hanpan.table.log import request_key
from hanpan.table.setup import hashed

MOVE_SECONDS = 2
_PATIENCE_SECONDS = 60
_OPENED_AT_ONCE = 20


class LoadedTable(ABC):
    id = "echo"

    def __init__(self) -> None:
        self.delays: list[float] = []
        self.unanswered = 0
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._heard = asyncio.Event()

    async def open(self, ports: Sequence[int]) -> None:
        """With several servers, a table's players are spread over them."""
        for seat in range(4):
            address = f"ws://127.0.0.1:{ports[seat % len(ports)]}/_api/tables/{self.id}/socket"
            socket = await connect(
                address, proxy=None, compression=None, ping_interval=None, open_timeout=_PATIENCE_SECONDS
            )
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(seat, socket)))

    async def _read(self, seat: int, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._hear(seat, orjson.loads(await socket.recv(decode=False)))
                self._heard.set()

    async def _send(self, seat: int, **message: object) -> None:
        await self._sockets[seat].send(orjson.dumps(message), text=True)

    async def _until(self, done: Callable[[], object]) -> None:
        while not done():
            self._heard.clear()
            await self._heard.wait()

    async def play(self, first: float, end: float, rng: Random) -> None:
        """A delay counts from when the move was due, so a stall also shows in the moves that it held back."""
        for turn in count():
            due = first + turn * MOVE_SECONDS
            if due >= end:
                return
            await asyncio.sleep(due - time.perf_counter())
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    self.delays.append(await self._move(f"move-{turn}", rng) - due)
            except (TimeoutError, ConnectionClosed):
                self.unanswered += 1
                return

    def close(self) -> None:
        for socket in self._sockets:
            socket.transport.abort()

    @abstractmethod
    def _hear(self, seat: int, message: dict[str, Any]) -> None: ...

    @abstractmethod
    async def _move(self, key: str, rng: Random) -> float:
        """Returns when all who should see the move had seen it."""


class PlayedTable(LoadedTable):
    def __init__(self, id: str, tokens: Sequence[str]) -> None:
        super().__init__()
        self.id, self._tokens = id, tokens
        self.acknowledged: list[str] = []
        self._frames: dict[int, dict[str, Any]] = {}
        self._answer: dict[str, Any] | None = None

    async def open(self, ports: Sequence[int]) -> None:
        await super().open(ports)
        for seat, token in enumerate(self._tokens):
            await self._send(seat, type="hello", token=token)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self._until(lambda: len(self._frames) == 4)

    def _hear(self, seat: int, message: dict[str, Any]) -> None:
        if message["type"] == "frame":
            self._frames[seat] = message
        else:
            self._answer = message

    def _mover(self) -> dict[str, Any] | None:
        newest = max(frame["seq"] for frame in self._frames.values())
        current = (frame for frame in self._frames.values() if frame["seq"] == newest)
        return next((frame for frame in current if frame["seat"] in frame["table"]["waiting"]), None)

    async def _move(self, key: str, rng: Random) -> float:
        await self._until(self._mover)
        frame = self._mover()
        assert frame
        seat, seen, self._answer = frame["seat"], frame["seq"], None
        await self._send(seat, type="move", key=key, seen=seen, action=any_move(frame, rng))
        await self._until(lambda: all(each["seq"] > seen for each in self._frames.values()))
        shown = time.perf_counter()
        await self._until(lambda: self._answer and self._answer["type"] == "done")
        self.acknowledged.append(request_key(hashed(self._tokens[seat]), key))
        return shown


class EchoTable(LoadedTable):
    _echoed = ""

    def _hear(self, seat: int, message: dict[str, Any]) -> None:
        self._echoed = message["key"]

    async def _move(self, key: str, rng: Random) -> float:
        await self._send(rng.randrange(4), type="move", key=key, seen=0, action={"do": "pass"})
        await self._until(lambda: self._echoed == key)
        return time.perf_counter()


async def drive(
    tables: Sequence[LoadedTable], ports: Sequence[int], seconds: float, watch: Callable[[], None]
) -> None:
    try:
        for start in range(0, len(tables), _OPENED_AT_ONCE):
            await asyncio.gather(*(table.open(ports) for table in tables[start : start + _OPENED_AT_ONCE]))
        rng, begin = Random(0), time.perf_counter() + 1
        spread = min(MOVE_SECONDS, seconds)
        playing = asyncio.gather(
            *(table.play(begin + spread * rng.random(), begin + seconds, rng) for table in tables)
        )
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            watch()
        await playing
    finally:
        for table in tables:
            table.close()
