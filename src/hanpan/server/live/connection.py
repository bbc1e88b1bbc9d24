"""One open socket at a table."""

import asyncio

from hanpan.table.setup import Player

_LONGEST_BACKLOG = 100


class Connection:
    """Sending never waits, so a slow phone holds up nobody. One that falls far behind is hung up on;
    it reconnects, and gets the table as it is then.
    """

    __slots__ = ("_outbox", "player")

    def __init__(self, player: Player) -> None:
        self.player = player
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, text: str) -> None:
        if self._outbox.qsize() < _LONGEST_BACKLOG:
            self._outbox.put_nowait(text)
        elif self._outbox.qsize() == _LONGEST_BACKLOG:
            self.hang_up()

    def hang_up(self) -> None:
        self._outbox.put_nowait(None)

    async def next_message(self) -> str | None:
        """`None` when the socket is to be closed."""
        return await self._outbox.get()
