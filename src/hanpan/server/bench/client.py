"""One socket of the load, which follows a table as a page does."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from hanpan.core.spec import Json
from hanpan.server.version import VERSION

PATIENCE_SECONDS: Final = 60


def updated(last: Json, update: Json) -> Json:
    """The frame that follows `last`. `updates.ts` does the same in the pages."""
    grown = {name: last["view"][name] + items for name, items in update["added"].items()}
    changed = {"view": update["view"] | grown, "choices": update["choices"], "table": update["table"]}
    parts = {name: last[name] and last[name] | fields for name, fields in changed.items()}
    return last | parts | {"seq": update["seq"], "events": update["events"]}


class Client:
    def __init__(self, heard: Callable[[], None]) -> None:
        self.frame: Json = {}
        self.answer: Json = {}
        """The last message that was not a frame."""
        self._heard = heard

    async def open(self, port: int, table: str) -> None:
        self._socket = await connect(
            # Without `updates`, an earlier release would send whole frames, and lose any comparison.
            f"ws://127.0.0.1:{port}/_api/tables/{table}/socket?version={VERSION}&updates",
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=PATIENCE_SECONDS,
        )
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                for line in (await self._socket.recv(decode=False)).splitlines():
                    message = orjson.loads(line)
                    if message["type"] == "update":
                        self.frame = updated(self.frame, message)
                    elif message["type"] == "frame":
                        self.frame = message
                    else:
                        self.answer = message
                self._heard()

    async def send(self, **message: object) -> None:
        await self._socket.send(orjson.dumps(message), text=True)

    def close(self) -> None:
        self._socket.transport.abort()
