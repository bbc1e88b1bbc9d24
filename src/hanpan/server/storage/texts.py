"""Texts in the database: uploaded games, finished reviews, and sets of deals."""

import time
from contextlib import suppress
from typing import Final

import sqlalchemy as sa

from hanpan.server.storage.database import metadata
from hanpan.server.storage.store import Store
from hanpan.service.errors import Conflict
from hanpan.service.host import TextKind

KEPT_DAYS: Final = 30


def _texts_by_id(name: str) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False, index=True),
    )


uploads: Final = _texts_by_id("uploads")
"""Records, whatever the format in which they came."""
reviews: Final = _texts_by_id("reviews")
"""A round for a seat. The id starts with the format's version; one that is gone is made again."""
deals: Final = _texts_by_id("deals")
"""Sets, and the notes on who has played them. These are kept for good, as their tables are."""
_TABLES: Final = {"uploads": uploads, "reviews": reviews, "deals": deals}


class TextStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get(self, kind: TextKind, id: str) -> str | None:
        table = _TABLES[kind]
        query = sa.select(table.c.body).where(table.c.id == id)
        return await self._store.run(lambda connection: connection.scalars(query).first())

    async def between(self, kind: TextKind, first: str, last: str) -> list[str]:
        table = _TABLES[kind]
        query = sa.select(table.c.body).where(table.c.id.between(first, last))
        return await self._store.run(lambda connection: list(connection.scalars(query)))

    async def put(self, kind: TextKind, id: str, body: str) -> str:
        table, now = _TABLES[kind], time.time()

        def write(connection: sa.Connection) -> None:
            if table is not deals:
                connection.execute(table.delete().where(table.c.created < now - KEPT_DAYS * 86_400))
            if not connection.execute(table.update().where(table.c.id == id).values(created=now)).rowcount:
                connection.execute(table.insert().values(id=id, body=body, created=now))

        with suppress(Conflict):
            await self._store.run(write)
        return await self.get(kind, id) or body
