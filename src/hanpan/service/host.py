"""What the service needs of the place where it runs: a server, or a browser."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Hashable, Sequence
from typing import Any, Literal, ParamSpec, Protocol, TypeVar

from hanpan.core.refusal import Denied
from hanpan.service.limits import TableLimits
from hanpan.service.live.table import LiveTable, TableLogs
from hanpan.service.replays import StoredGame
from hanpan.table.log import Table
from hanpan.table.seats import require_shown
from hanpan.table.setup import Player, Setup

P = ParamSpec("P")
T = TypeVar("T")

TextKind = Literal["uploads", "reviews", "deals"]
Costly = Literal["hint", "review", "upload"]


class Jobs(Protocol):
    """Does heavy work. `work` and its arguments may be sent to another process."""

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...


class Texts(Protocol):
    """What the coach and the sets keep."""

    async def get(self, kind: TextKind, id: str) -> str | None: ...

    async def between(self, kind: TextKind, first: str, last: str) -> list[str]:
        """The texts whose ids lie between these two."""

    async def put(self, kind: TextKind, id: str, body: str) -> str:
        """Returns what is stored: if somebody else was first, their text stands."""


class Tables(ABC):
    stored: TableLogs

    @abstractmethod
    async def create(
        self, setup: Setup, moves: Sequence[str] = (), id: str | None = None, *, is_rematch: bool = False
    ) -> LiveTable:
        """A new table, whose log starts with `moves`. Creating the same `id` again does nothing."""

    @abstractmethod
    async def get(self, id: str) -> LiveTable:
        """The table as it is now. Raises `Denied`."""

    @abstractmethod
    async def summaries(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        """By id, what `frames.summary` last said of those that exist. No table is loaded for it."""

    async def finished_game(self, id: str, asker: Player) -> tuple[Table, StoredGame]:
        """A record shows every hand, so there is none until the game is over."""
        table = (await self.get(id)).table
        require_shown(table.setup, asker)
        if table.stage != "over":
            raise Denied(409, "not_over")
        return table, await self.stored_game(table)

    async def stored_game(self, table: Table) -> StoredGame:
        return StoredGame.at(table, await self.stored.read(table.id))


class Host(ABC):
    """The methods that count by `address` raise `Denied` when it has had its share."""

    id_prefix: str
    """Starts the id of all that is kept here, so that a page can tell whom to ask."""
    is_public: bool
    """Whether other people's pages reach this host."""
    limits: TableLimits
    tables: Tables
    texts: Texts
    replays: Jobs
    quick: Jobs
    """For hints, which must not wait behind a review."""
    slow: Jobs

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    @abstractmethod
    def read(self, kind: type[T], body: bytes) -> T:
        """A page's JSON as a `Message`. Raises `Denied`, naming the field that is wrong."""

    def own_bots(self, game: str) -> list[str]:
        """The names of the bots that it offers besides the levels."""
        return []

    def require_own_bot(self, game: str, name: str) -> None:
        if name not in self.own_bots(game):
            raise Denied(404, "no_such_own_bot", name=name)

    def allow_new_table(self, address: str) -> None:
        return

    def allow_guess(self, address: str) -> None:
        return

    def count_wrong_guess(self, address: str) -> None:
        return

    def spend(self, on: Costly, address: str) -> None:
        return

    async def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Whoever asks for the same thing meanwhile, as a page does on a reload, gets the same answer."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(work())
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        answer: T = await asyncio.shield(self._running[key])
        return answer
