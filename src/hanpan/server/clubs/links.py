"""Which club a link opens, and what it may do there."""

import hashlib
import secrets
from typing import Final, Literal, NamedTuple, get_args

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.storage.database import metadata

Role = Literal["organiser", "members", "public"]
ROLES: Final[tuple[Role, ...]] = get_args(Role)
_REPLACED: Final = "replaced"
_MOST_LINKS: Final = 300

links = sa.Table(
    "club_links",
    metadata,
    sa.Column("key", sa.String(24), primary_key=True),
    sa.Column("club_id", sa.String(24), nullable=False, index=True),
    sa.Column("role", sa.String(16), nullable=False),
)
"""A replaced link keeps its row, so that whoever has it is told so, and cannot start the club again."""


class Access(NamedTuple):
    club: str
    role: Role


def find(connection: sa.Connection, key: str) -> Access | None:
    row = connection.execute(sa.select(links.c.club_id, links.c.role).where(links.c.key == key)).first()
    if row and row.role == _REPLACED:
        raise Denied(410, "club_link_replaced")
    return Access(*row) if row else None


def require(connection: sa.Connection, key: str) -> Access:
    if access := find(connection, key):
        return access
    raise Denied(404, "club_not_found")


def create(connection: sa.Connection, keys: dict[Role, str]) -> Access:
    """A club's id is not hexadecimal, so no pad's address can name it."""
    club = "k" + secrets.token_hex(12)[1:]
    connection.execute(links.insert(), [{"key": keys[role], "club_id": club, "role": role} for role in ROLES])
    return Access(club, "organiser")


def replace(connection: sa.Connection, access: Access, role: Role, key: str) -> None:
    if access.role != "organiser":
        raise Denied(403, "club_not_allowed")
    if find(connection, key) == (access.club, role):
        return
    own = links.c.club_id == access.club
    if connection.execute(sa.select(sa.func.count()).where(own)).scalar_one() >= _MOST_LINKS:
        raise Denied(429, "club_too_many_links", limit=_MOST_LINKS)
    connection.execute(links.update().where(own, links.c.role == role).values(role=_REPLACED))
    connection.execute(links.insert(), {"key": key, "club_id": access.club, "role": role})


def shown_to(connection: sa.Connection, access: Access) -> dict[str, object]:
    """The links that can do no more than this one. `pads` is what the tables' pads get their ids from."""
    roles = ROLES[ROLES.index(access.role) :]
    found = sa.select(links.c.role, links.c.key).where(
        links.c.club_id == access.club, links.c.role.in_(roles)
    )
    keys = {row.role: row.key for row in connection.execute(found)}
    pads = hashlib.sha256(keys["members"].encode()).hexdigest()[:24] if "members" in keys else None
    return {"role": access.role, "links": keys, "pads": pads}
