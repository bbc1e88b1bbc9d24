"""Which club a key opens, and what it may do there. A key is one of three links, or a table's code."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Final

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.logs.edits import Links
from hanpan.server.logs.storage import Log, hashed
from hanpan.server.storage.database import metadata

ROLES: Final = ("organiser", "members", "public")
_TABLE: Final = "table"
"""Enters one table's results, and reads what the public link does."""
_TABLE_ALONE: Final = "table alone"
"""A table's code from before a link was replaced. It reads only its own table."""
_REPLACED: Final = "replaced"
_MOST_REPLACED: Final = 1000

keys = sa.Table(
    "club_keys",
    metadata,
    sa.Column("hash", sa.String(24), primary_key=True),
    sa.Column("club_id", sa.String(24), nullable=False),
    sa.Column("role", sa.String(16), nullable=False),
    sa.Column("shown", sa.String(24)),
    sa.Column("table_id", sa.String(64)),
    sa.Column("spent", sa.Integer, nullable=False, default=0),
    sa.Index("club_keys_by_role", "club_id", "role"),
)
"""Only the members' and the public link are kept as they are, in `shown`, since better links hand them on.

`spent` is the bytes that the key has added. A replaced link keeps its row, so that its holder is told so.
"""

_BY_HASH: Final = sa.select(keys).where(keys.c.hash.in_(sa.bindparam("hashes")))
_SHOWN: Final = sa.select(keys.c.role, keys.c.shown).where(
    keys.c.club_id == sa.bindparam("club"), (keys.c.role == "members") | (keys.c.role == "public")
)


@dataclass(frozen=True)
class Access:
    club: str
    held: dict[str, sa.Row[Any]]
    """The rows of the keys that were sent and are this club's."""

    @property
    def role(self) -> str | None:
        """None for tables' codes alone."""
        return next((role for role in ROLES if any(row.role == role for row in self.held.values())), None)

    @property
    def codes(self) -> dict[str, sa.Row[Any]]:
        """By table."""
        return {row.table_id: row for row in self.held.values() if row.role in (_TABLE, _TABLE_ALONE)}

    @property
    def replaced(self) -> list[str]:
        return [key for key, row in self.held.items() if row.role == _REPLACED]

    @property
    def reads_all_tables(self) -> bool:
        return any(row.role in (*ROLES, _TABLE) for row in self.held.values())


def _known(connection: sa.Connection, sent: Collection[str]) -> dict[str, sa.Row[Any]]:
    hashes = {key: hashed(key) for key in sent}
    rows = {row.hash: row for row in connection.execute(_BY_HASH, {"hashes": list(hashes.values())})}
    return {key: rows[hash] for key, hash in hashes.items() if hash in rows}


def find(connection: sa.Connection, sent: list[str]) -> Access | None:
    """The first key that the server knows says which club is meant."""
    known = _known(connection, sent)
    if not known:
        return None
    club = next(iter(known.values())).club_id
    access = Access(club, {key: row for key, row in known.items() if row.club_id == club})
    if not access.role and not access.codes:
        raise Denied(410, "club_link_replaced")
    return access


def _add_link(connection: sa.Connection, club: str, role: str, key: str) -> None:
    shown = None if role == "organiser" else key
    connection.execute(keys.insert().values(hash=hashed(key), club_id=club, role=role, shown=shown))


def create(connection: sa.Connection, links: Links) -> None:
    """A club's id is not hexadecimal, so no pad's key can name it."""
    club = "k" + secrets.token_hex(12)[1:]
    for role, key in links:
        _add_link(connection, club, role, key)


def replace_links(log: Log, wanted: Links, former: list[str]) -> bool:
    """A link that the server has never had is newer than its own: just made, or lost with a restore."""
    connection, own = log.connection, keys.c.club_id == log.id
    unknown = _unknown(connection, [key for _, key in wanted])
    for role, key in wanted:
        if key not in unknown:
            continue
        connection.execute(keys.update().where(own, keys.c.role == role).values(role=_REPLACED, shown=None))
        _add_link(connection, log.id, role, key)
    if unknown:
        _cut_back_codes(log)
        note_replaced(log, former)
    return bool(unknown)


def note_replaced(log: Log, former: list[str]) -> None:
    """So that a phone which has missed a replacement cannot bring the link back."""
    connection = log.connection
    replaced = sa.select(keys.c.hash).where(
        keys.c.club_id == log.id, keys.c.role == _REPLACED, keys.c.table_id.is_(None)
    )
    if surplus := connection.scalars(replaced.offset(_MOST_REPLACED)).all():
        connection.execute(keys.delete().where(keys.c.hash.in_(surplus)))
    if rows := [{"hash": hashed(key)} for key in _unknown(connection, former)]:
        connection.execute(keys.insert().values(club_id=log.id, role=_REPLACED), rows)


def _unknown(connection: sa.Connection, sent: Collection[str]) -> set[str]:
    return set(sent).difference(_known(connection, sent)) if sent else set()


def _cut_back_codes(log: Log) -> None:
    """Whoever had the link may have the tables' codes too. Only those of open matches go on."""
    codes = (keys.c.club_id == log.id) & keys.c.role.in_((_TABLE, _TABLE_ALONE))
    tables = set(log.connection.scalars(sa.select(keys.c.table_id).where(codes)))
    latest = {edit["key"]: edit["value"] for edit in log.where("key", [f"result:{id}" for id in tables])}
    roles = [
        {"wanted": id, "role": _REPLACED if is_confirmed(latest.get(f"result:{id}")) else _TABLE_ALONE}
        for id in tables
    ]
    if roles:
        found = (keys.c.role == _TABLE) | (keys.c.role == _TABLE_ALONE)
        own = keys.update().where(keys.c.club_id == log.id, found, keys.c.table_id == sa.bindparam("wanted"))
        log.connection.execute(own, roles)


def state_of(value: object) -> object:
    return value.get("state") if isinstance(value, dict) else None


def is_confirmed(value: object) -> bool:
    return state_of(value) == "confirmed"


def add_codes(log: Log, tables: dict[str, str]) -> None:
    """`tables` has the table of each code."""
    if rows := [
        {"hash": hashed(code), "table_id": tables[code]} for code in _unknown(log.connection, tables)
    ]:
        log.connection.execute(keys.insert().values(club_id=log.id, role=_TABLE), rows)


def spend(log: Log, key: sa.Row[Any], size: int) -> None:
    log.connection.execute(keys.update().where(keys.c.hash == key.hash).values(spent=keys.c.spent + size))


def renew_members_share(log: Log) -> None:
    log.connection.execute(
        keys.update().where(keys.c.club_id == log.id, keys.c.role == "members").values(spent=0)
    )


def links_shown(connection: sa.Connection, access: Access) -> dict[str, str]:
    """The organiser can see all three links, and members can see two."""
    if not access.role:
        return {}
    own = {row.role: key for key, row in access.held.items() if row.role == access.role}
    lesser = ROLES[ROLES.index(access.role) + 1 :]
    found = connection.execute(_SHOWN, {"club": access.club}) if lesser else ()
    return own | {row.role: row.shown for row in found if row.role in lesser}
