"""Tables in the database: their logs, and the rows by which they are found."""

import json
import secrets
import time
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import orjson
import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.storage.commits import ROWS_AT_ONCE, Commits, insert_entries
from hanpan.server.storage.database import entries, players, tables
from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.service.errors import Conflict
from hanpan.service.live.presence import Note
from hanpan.table.frames import summary
from hanpan.table.log import Table
from hanpan.table.setup import Player

CODE_DAYS = 30
UNPLAYED_DAYS = 90
GAMES_LISTED = 200
_FIND_ID = sa.select(tables.c.id).where(tables.c.id == sa.bindparam("id"))


class Stored(NamedTuple):
    code: str | None
    bodies: list[str]
    summary: str


class TableStore:
    def __init__(self, store: Store, peers: Peers) -> None:
        self._store, self._peers, self.shared = store, peers, store.shared
        self._commits = Commits(store, peers)
        self.report_of: Callable[[Table], Callable[[sa.Connection], None] | None] = lambda _: None
        """What else is written with a table's listing, so that neither is stored without the other."""

    async def gather(self, id: str) -> None:
        await self._commits.gather(id)

    async def append(self, id: str, number: int, body: str) -> None:
        await self._commits.append((id, number, body))

    def tell(self, note: Note) -> None:
        self._peers.tell(note)

    async def create(self, table: Table, bodies: Sequence[str], with_code: bool) -> bool:
        """Store a new table with its log, and give it its code. False if its id is taken: that one stands."""
        id, listing = table.id, _Listing.of(table)
        rows = [(id, number, body) for number, body in enumerate(bodies)]
        # A long log goes in parts, so that other tables' moves get in between. The listing comes last.
        for start in range(ROWS_AT_ONCE, len(rows), ROWS_AT_ONCE):
            with suppress(Conflict):
                await self._store.run(partial(insert_entries, rows=rows[start : start + ROWS_AT_ONCE]))

        def insert(connection: sa.Connection) -> bool:
            if connection.scalar(_FIND_ID, {"id": id}):
                return False
            connection.execute(tables.insert(), {"id": id, "code": table.code, **listing.columns})
            insert_entries(connection, rows[:ROWS_AT_ONCE])
            listing.add_people(connection)
            return True

        for _ in range(20):
            table.code = str(100_000 + secrets.randbelow(900_000)) if with_code else None
            try:
                return await self._store.run(insert)
            except Conflict:
                continue  # the code is in use
        raise Denied(503, "server_full")

    async def read(self, id: str, start: int = 0) -> list[str]:
        """In parts, so that a long log holds up no other table."""
        bodies: list[str] = []
        while True:
            part = await self._store.run(partial(_bodies, id=id, start=start + len(bodies)))
            bodies += part
            if len(part) < ROWS_AT_ONCE:
                return bodies

    async def load(self, id: str) -> Stored:
        def select(connection: sa.Connection) -> Stored | None:
            row = connection.execute(sa.select(tables).where(tables.c.id == id)).first()
            return Stored(row.code, _bodies(connection, id, 0), row.summary) if row else None

        stored = await self._store.run(select) if id.isascii() and id.isalnum() else None
        if stored is None:
            raise Denied(404, "no_such_table")
        if len(stored.bodies) == ROWS_AT_ONCE:
            stored.bodies.extend(await self.read(id, ROWS_AT_ONCE))
        return stored

    async def relist(self, table: Table, unless: str | None = None) -> None:
        """Bring the table's listing up to date, unless its summary is already this."""
        listing, report = _Listing.of(table), self.report_of(table)

        def write(connection: sa.Connection) -> None:
            listing.write(connection)
            if report:
                report(connection)

        if listing.summary != unless:
            await self._store.run(write)

    async def summaries(self, ids: Sequence[str]) -> dict[str, dict[str, Any]]:
        query = sa.select(tables.c.id, tables.c.summary).where(tables.c.id.in_(ids))
        return await self._store.run(
            lambda connection: {id: orjson.loads(text) for id, text in connection.execute(query)}
        )

    async def find(self, code: str) -> str | None:
        query = sa.select(tables.c.id).where(tables.c.code == code)
        return await self._store.run(lambda connection: connection.scalars(query).first())

    async def listed(self, since: float, most: int) -> list[str]:
        """The tables that are listed as open, and have changed since then: the latest first."""
        listed_at = tables.c.listed_at
        query = sa.select(tables.c.id).where(listed_at > since).order_by(listed_at.desc()).limit(most)
        return await self._store.run(lambda connection: list(connection.scalars(query)))

    async def games_of(self, player: Player) -> list[dict[str, Any]]:
        query = (
            sa.select(tables, players.c.seat)
            .join(players, players.c.table_id == tables.c.id)
            .where(players.c.player == player)
            .order_by(tables.c.updated.desc())
            .limit(GAMES_LISTED)
        )

        def select(connection: sa.Connection) -> list[dict[str, Any]]:
            games = [
                json.loads(row.summary) | {"id": row.id, "seat": row.seat, "updated": row.updated}
                for row in connection.execute(query).all()
            ]
            # A summary that an earlier version wrote does not say what its table was for.
            older = {game["id"]: game for game in games if "occasion" not in game}
            first_entries = sa.select(entries).where(entries.c.table_id.in_(older), entries.c.number == 0)
            for row in connection.execute(first_entries) if older else ():
                older[row.table_id]["occasion"] = json.loads(row.body)["setup"].get("occasion")
            return games

        return await self._store.run(select)

    async def free_old_codes(self) -> None:
        old = tables.c.code.is_not(None) & (tables.c.updated < time.time() - CODE_DAYS * 86_400)
        await self._store.run(
            lambda connection: connection.execute(tables.update().where(old).values(code=None))
        )

    async def drop_unplayed(self, in_use: Container[str]) -> None:
        """Delete old tables at which no person ever made a move."""
        by_a_person = sa.exists().where(
            entries.c.table_id == tables.c.id, entries.c.body.like('%"key":%"move":{%')
        )
        query = sa.select(tables.c.id).where(
            tables.c.updated < time.time() - UNPLAYED_DAYS * 86_400,
            tables.c.summary.like('%"rounds":0,%'),
            ~by_a_person,
        )
        for id in await self._store.run(lambda connection: connection.scalars(query).all()):
            if id not in in_use:
                await self._store.run(partial(_delete, id=id))


def _delete(connection: sa.Connection, id: str) -> None:
    for column in (entries.c.table_id, players.c.table_id, tables.c.id):
        connection.execute(column.table.delete().where(column == id))


def _bodies(connection: sa.Connection, id: str, start: int) -> list[str]:
    wanted = (entries.c.table_id == id) & entries.c.number.between(start, start + ROWS_AT_ONCE - 1)
    return list(connection.scalars(sa.select(entries.c.body).where(wanted).order_by(entries.c.number)))


class _Listing(NamedTuple):
    """A copy of what the lists show of a table, taken on the event loop and written on another thread."""

    id: str
    number: int
    summary: str
    updated: float
    over: bool
    listed: bool
    people: list[tuple[int, Player]]

    @classmethod
    def of(cls, table: Table) -> "_Listing":
        text = orjson.dumps(summary(table)).decode()
        setup = table.setup
        people = [] if setup.ended == "discarded" else list(setup.people)
        return cls(table.id, table.length, text, table.updated, table.stage == "over", setup.listed, people)

    @property
    def columns(self) -> dict[str, Any]:
        values: dict[str, Any] = {"number": self.number, "summary": self.summary, "updated": self.updated}
        values["listed_at"] = self.updated if self.listed else None
        return values | ({"code": None} if self.over else {})

    def write(self, connection: sa.Connection) -> None:
        older = (tables.c.id == self.id) & (tables.c.number <= self.number)
        if connection.execute(tables.update().where(older).values(self.columns)).rowcount:
            connection.execute(players.delete().where(players.c.table_id == self.id))
            self.add_people(connection)

    def add_people(self, connection: sa.Connection) -> None:
        if rows := [{"player": player, "table_id": self.id, "seat": seat} for seat, player in self.people]:
            connection.execute(players.insert(), rows)
