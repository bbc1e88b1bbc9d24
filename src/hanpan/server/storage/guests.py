"""The backups that browsers leave at a tunnel's address, to be had again at the next."""

import time
from typing import Any, Final

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.storage.database import metadata, players
from hanpan.server.storage.store import Store
from hanpan.table.setup import Player

KEPT_DAYS: Final = 730
_DAY: Final = 86_400

guests = sa.Table(
    "guests",
    metadata,
    sa.Column("player", sa.String(64), primary_key=True),
    sa.Column("name", sa.String(20), nullable=False),
    sa.Column("pads", sa.Integer, nullable=False),
    sa.Column("clubs", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("backup", sa.LargeBinary, nullable=False),
)
"""`backup` is the file that the Backup page saves, gzipped. The server never opens it."""

_HAS_PLAYED: Final = sa.exists().where(players.c.player == guests.c.player)
_HAS_SOMETHING: Final = _HAS_PLAYED | (guests.c.name != "") | (guests.c.pads > 0) | (guests.c.clubs > 0)


class GuestStore:
    def __init__(self, store: Store, most: int) -> None:
        self._store, self._most = store, most

    async def put(self, player: Player, name: str, pads: int, clubs: int, backup: bytes) -> None:
        now = time.time()
        values = {"name": name, "pads": pads, "clubs": clubs, "updated": now, "backup": backup}

        def write(connection: sa.Connection) -> None:
            if connection.execute(guests.update().where(guests.c.player == player).values(values)).rowcount:
                return
            only_looked = ~_HAS_SOMETHING & (guests.c.updated < now - _DAY)
            connection.execute(
                guests.delete().where(only_looked | (guests.c.updated < now - KEPT_DAYS * _DAY))
            )
            if connection.execute(sa.select(sa.func.count()).select_from(guests)).scalar_one() >= self._most:
                raise Denied(507, "server_full")
            connection.execute(guests.insert().values(player=player, **values))

        await self._store.run(write)

    async def listed(self) -> list[sa.Row[Any]]:
        """Those who did more than look, the latest first, without their backups."""
        columns = (column for column in guests.c if column is not guests.c.backup)
        query = sa.select(*columns).where(_HAS_SOMETHING).order_by(guests.c.updated.desc())
        return await self._store.run(lambda connection: list(connection.execute(query)))

    async def backup(self, player: Player) -> bytes:
        query = sa.select(guests.c.backup).where(guests.c.player == player)
        backup: bytes = await self._store.run(lambda connection: connection.execute(query).scalar_one())
        return backup

    async def drop_unless_played(self, player: Player) -> None:
        query = guests.delete().where(guests.c.player == player, ~_HAS_PLAYED)
        await self._store.run(lambda connection: connection.execute(query))
