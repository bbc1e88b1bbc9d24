"""One open socket at a table."""

import asyncio

from hanpan.table.changes import Moment
from hanpan.table.setup import Player

_LONGEST_BACKLOG = 100


class Connection:
    """Sending never waits, so a slow phone holds up nobody. One that falls far behind is hung up on;
    it reconnects, and gets the table as it is then.
    """

    __slots__ = ("_closing", "_outbox", "_waiter", "player", "shown")

    def __init__(self, player: Player) -> None:
        self.player = player
        self.shown: tuple[Moment, int | None] | None = None
        """What the page was last shown, and as which seat."""
        self._outbox: list[str] = []
        self._closing = False
        self._waiter: asyncio.Future[None] | None = None

    def send(self, text: str) -> None:
        if len(self._outbox) >= _LONGEST_BACKLOG:
            self._closing = True
        if not self._closing:
            self._outbox.append(text)
        self._wake()

    def hang_up(self) -> None:
        self._closing = True
        self._wake()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def next_message(self) -> str | None:
        """All that waits, one message a line. `None` when the socket is to be closed."""
        if not self._outbox and not self._closing:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        text = "\n".join(self._outbox)
        self._outbox.clear()
        return text or None
