"""The other server processes on the same database. With SQLite there are none."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from hanpan.service.live.presence import Note


class Peers:
    """A process that is alone: it runs every table, and has nobody to tell."""

    def start(self, on_note: Callable[[Note], None], on_gap: Callable[[], None]) -> None:
        """`on_gap` is called when notes may have been missed, and all claims are lost."""

    async def claim(self, table_ids: Sequence[str]) -> Sequence[str]:
        """Those of the tables whose bots and clocks this process now runs."""
        return table_ids

    async def release(self, table_id: str) -> None:
        pass

    def tell(self, note: Note) -> None:
        """Send something that does no harm if it is lost."""

    def announce_entries(self, connection: sa.Connection, table_ids: Sequence[str]) -> None:
        """Called inside the transaction that stores them, so that neither happens without the other."""

    async def close(self) -> None:
        pass
