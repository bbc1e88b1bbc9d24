"""Tables and the coach's texts, in the browser's database: see `web/src/lib/engine/database.ts`."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from hanpan.service.encoding import encode
from hanpan.service.errors import Conflict, StoreDown
from hanpan.service.host import TextKind
from hanpan.service.live.presence import Note
from hanpan.table.frames import summary
from hanpan.table.log import Table

AskDatabase = Callable[[str, str], Awaitable[str]]
"""Takes an operation's name and its arguments. Gives its `value`, or the name of its `error`. All is JSON."""


class BrowserStore:
    shared = True
    """Every tab has an engine of its own."""

    def __init__(self, ask: AskDatabase) -> None:
        self._ask = ask

    async def create(self, table: Table, bodies: Sequence[str]) -> None:
        """Raises `Conflict` if a table has that id."""
        await self._do("create", _listing(table), bodies)

    async def gather(self, id: str) -> None:
        pass

    async def append(self, id: str, number: int, body: str) -> None:
        await self._do("append", id, number, body)

    async def read(self, id: str, start: int = 0) -> list[str]:
        return list(await self._do("read", id, start))

    async def relist(self, table: Table) -> None:
        await self._do("relist", _listing(table))

    async def summaries(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        return {each["id"]: each for each in await self._do("summaries", ids)}

    def tell(self, note: Note) -> None:
        pass

    async def get(self, kind: TextKind, id: str) -> str | None:
        text: str | None = await self._do("getText", kind, id)
        return text

    async def between(self, kind: TextKind, first: str, last: str) -> list[str]:
        return list(await self._do("textsBetween", kind, first, last))

    async def put(self, kind: TextKind, id: str, body: str) -> str:
        return str(await self._do("putText", kind, id, body))

    async def _do(self, operation: str, *arguments: object) -> Any:
        answer = json.loads(await self._ask(operation, encode(arguments)))
        match answer.get("error"):
            case None:
                return answer.get("value")
            case "ConstraintError":
                raise Conflict
            case "QuotaExceededError":
                raise StoreDown(503, "browser_full")
        raise StoreDown(503, "browser_store_down")


def _listing(table: Table) -> dict[str, Any]:
    """A page reads these for My games, and needs no engine for it."""
    seat = next((seat for seat, _ in table.setup.people), 0)
    return {
        "id": table.id,
        "length": table.length,
        "hidden": table.setup.ended == "discarded",
        "summary": summary(table) | {"id": table.id, "seat": seat, "updated": table.updated},
    }
