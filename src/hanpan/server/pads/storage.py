"""Pads in the database. Nothing is held in memory, so any number of servers can serve one pad."""

import hashlib
import json
import time
from dataclasses import dataclass
from typing import Any, Final

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.limits import Limits
from hanpan.server.pads.edits import Delivery
from hanpan.server.storage.database import metadata

KEPT_DAYS: Final = 90
"""After its last edit. Any phone that still has a dropped pad brings it back."""
CLUB: Final = "club"
"""Stands in the place of the game for a club's log, which may be larger and is kept for longer."""
CLUB_KEPT_DAYS: Final = 730

pads = sa.Table(
    "pads",
    metadata,
    sa.Column("id", sa.String(24), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False, index=True),
)
"""A pad of size 0 has been ended. Its row stays, so that no phone brings the pad back."""

edits = sa.Table(
    "pad_edits",
    metadata,
    sa.Column("pad_id", sa.String(24), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("id", sa.String(16), nullable=False),
    sa.Column("digest", sa.String(16), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.UniqueConstraint("pad_id", "id", name="pad_edits_once"),
)
"""`digest` covers an edit and all before it. Unlike a count, it shows when a backup has been restored."""


@dataclass(frozen=True)
class News:
    game: str
    edits: list[Any]
    cursor: str
    """To send next time."""
    whole: bool
    """Whether `edits` starts from the beginning, because the cursor was not one of this pad's."""


def game_of(connection: sa.Connection, pad: str) -> str | None:
    game: str | None = connection.scalar(sa.select(pads.c.game).where(pads.c.id == pad))
    return game


def read(connection: sa.Connection, pad: str, cursor: str) -> News:
    """The edits that came after `cursor`."""
    found = connection.execute(sa.select(pads.c.game, pads.c.size).where(pads.c.id == pad)).first()
    if found is None:
        raise Denied(404, "pad_not_found")
    game, size = found
    if not size:
        raise _ended()
    own = edits.c.pad_id == pad
    seen = connection.scalar(sa.select(edits.c.number).where(own, edits.c.digest == cursor)) or 0
    later = sa.select(edits.c.digest, edits.c.body).where(own, edits.c.number > seen).order_by(edits.c.number)
    rows = connection.execute(later).all()
    return News(game, [json.loads(row.body) for row in rows], rows[-1].digest if rows else cursor, not seen)


def add(connection: sa.Connection, pad: str, delivery: Delivery, limits: Limits) -> None:
    """Append the edits that the pad lacks, all or none. The first delivery makes the pad."""
    # Writing the pad's row first locks it, so that servers append in turn.
    this = pads.update().where(pads.c.id == pad)
    existed = connection.execute(this.values(updated=time.time())).rowcount
    if not existed:
        _create(connection, pad, delivery, limits)
    game, size = connection.execute(sa.select(pads.c.game, pads.c.size).where(pads.c.id == pad)).one()
    if existed and not size:
        raise _ended()
    if game != delivery.game:
        raise Denied(409, "pad_other_game")

    rows = _new_rows(connection, pad, delivery)
    size += sum(len(row["body"]) for row in rows)
    if rows and size > (limits.club_bytes if game == CLUB else limits.pad_bytes):
        raise Denied(413, "club_full" if game == CLUB else "pad_full")
    if rows:
        connection.execute(edits.insert(), rows)
        connection.execute(this.values(size=size))


def end(connection: sa.Connection, pad: str) -> None:
    """Remove the pad's edits, and take no more."""
    connection.execute(pads.update().where(pads.c.id == pad).values(size=0, updated=time.time()))
    connection.execute(edits.delete().where(edits.c.pad_id == pad))


def _ended() -> Denied:
    """The code is one that every released page can put in words. The status tells it from a dropped pad."""
    return Denied(410, "pad_not_found")


def _new_rows(connection: sa.Connection, pad: str, delivery: Delivery) -> list[dict[str, Any]]:
    own = edits.c.pad_id == pad
    sent = {edit.id: edit for edit in delivery.edits}
    known = set(connection.scalars(sa.select(edits.c.id).where(own, edits.c.id.in_(sent))))
    last = sa.select(edits.c.number, edits.c.digest).where(own).order_by(edits.c.number.desc()).limit(1)
    count, digest = connection.execute(last).first() or (0, "")
    rows = []
    for number, edit in enumerate((edit for edit in sent.values() if edit.id not in known), count + 1):
        digest = hashlib.sha256(f"{digest}{edit.id}".encode()).hexdigest()[:16]
        body = json.dumps(edit.model_dump(exclude_defaults=True), separators=(",", ":"))
        rows.append({"pad_id": pad, "number": number, "id": edit.id, "digest": digest, "body": body})
    return rows


def _create(connection: sa.Connection, pad: str, delivery: Delivery, limits: Limits) -> None:
    _drop_old(connection)
    if connection.execute(sa.select(sa.func.count()).select_from(pads)).scalar_one() >= limits.pads:
        raise Denied(507, "pad_server_full")
    row = {"id": pad, "version": delivery.version, "game": delivery.game, "size": 0, "updated": time.time()}
    connection.execute(pads.insert(), row)


def _drop_old(connection: sa.Connection) -> None:
    """A few at a time, as new pads are made, so that no request waits long."""
    before = [time.time() - days * 86_400 for days in (KEPT_DAYS, CLUB_KEPT_DAYS)]
    is_old = (pads.c.updated < before[0]) & ((pads.c.game != CLUB) | (pads.c.updated < before[1]))
    old = list(
        connection.scalars(sa.select(pads.c.id).where(is_old).limit(20).with_for_update(skip_locked=True))
    )
    if old:
        connection.execute(pads.delete().where(pads.c.id.in_(old)))
        connection.execute(edits.delete().where(edits.c.pad_id.in_(old)))
