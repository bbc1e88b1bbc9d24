"""Logs in the database. Nothing is held in memory, so any number of servers can serve one."""

import hashlib
import json
import math
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Final

import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.server.logs.edits import Edit
from hanpan.server.storage.database import metadata

KEPT_DAYS: Final = 90
"""After its last edit. Any phone that still has a dropped pad brings it back."""
CLUB: Final = "club"
"""Stands in the place of the game for a club's log, which may be larger and is kept for longer."""
CLUB_KEPT_DAYS: Final = 730

logs = sa.Table(
    "logs",
    metadata,
    sa.Column("id", sa.String(24), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False, index=True),
)
"""A pad of size 0 has been ended. Its row stays, so that no phone brings the pad back."""

edits = sa.Table(
    "log_edits",
    metadata,
    sa.Column("log_id", sa.String(24), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("id", sa.String(16), nullable=False),
    sa.Column("key", sa.String(64), nullable=False),
    sa.Column("digest", sa.String(16), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.UniqueConstraint("log_id", "id", name="log_edits_once"),
    sa.Index("log_edits_by_key", "log_id", "key"),
)
"""`digest` covers an edit and all before it. Unlike a count, it shows when a backup has been restored."""

# Every phone asks every two seconds, and building a statement takes longer than running it.
_LOG: Final = sa.select(logs.c.game, logs.c.size).where(logs.c.id == sa.bindparam("log"))
_OWN: Final = edits.c.log_id == sa.bindparam("log")
_LAST: Final = sa.select(edits.c.number, edits.c.digest).where(_OWN).order_by(edits.c.number.desc()).limit(1)
_NUMBER: Final = sa.select(edits.c.number).where(_OWN, edits.c.digest == sa.bindparam("digest"))
_ALL: Final = sa.select(edits.c.body, edits.c.key).where(_OWN).order_by(edits.c.number)
_BETWEEN: Final = _ALL.where(edits.c.number.between(sa.bindparam("first"), sa.bindparam("last")))
_AMONG: Final = {name: _ALL.where(edits.c[name].in_(sa.bindparam("values"))) for name in ("id", "key")}


def hashed(key: str) -> str:
    """What the database keeps of a secret."""
    return hashlib.sha256(key.encode()).hexdigest()[:24]


def as_text(edit: dict[str, Any]) -> str:
    return json.dumps(edit, separators=(",", ":"))


def answer_text(fields: dict[str, Any]) -> str:
    """Its `edits` are JSON already."""
    others = {name: value for name, value in fields.items() if name != "edits"}
    return f'{{"edits":[{",".join(fields["edits"])}],{json.dumps(others)[1:]}'


@dataclass(frozen=True)
class News:
    rows: list[sa.Row[Any]]
    """Each has an edit's `key`, and its `body` as JSON."""
    cursor: str
    """To send next time."""
    whole: bool
    """Whether `rows` starts from the beginning, because the cursor was not one of this log's."""


class Log:
    """One log, within one transaction."""

    def __init__(self, connection: sa.Connection, id: str, lock: bool = False) -> None:
        """With `lock`, servers append in turn."""
        self.connection, self.id = connection, id
        row = self._run(_LOG.with_for_update() if lock else _LOG).first()
        self.game: str | None = row.game if row else None
        """None if the server has no such log."""
        self.size: int = row.size if row else 0

    def create(self, game: str, most_logs: int) -> None:
        _drop_old(self.connection)
        if self.connection.execute(sa.select(sa.func.count()).select_from(logs)).scalar_one() >= most_logs:
            raise Denied(507, "pad_server_full")
        self.connection.execute(logs.insert().values(id=self.id, game=game, size=0, updated=time.time()))
        self.game = game

    def _run(self, statement: sa.Executable, **values: object) -> sa.CursorResult[Any]:
        return self.connection.execute(statement, {"log": self.id, **values})

    def after(self, cursor: str) -> News:
        last, digest = self._last()
        if cursor and cursor == digest:
            return News([], cursor, False)
        seen = self._run(_NUMBER, digest=cursor).scalar() if cursor else None
        return News(list(self._run(_BETWEEN, first=(seen or 0) + 1, last=last)), digest, not seen)

    def _last(self) -> tuple[int, str]:
        row = self._run(_LAST).first()
        return (row.number, row.digest) if row else (0, "")

    def where(self, column: str, values: Collection[str]) -> list[dict[str, Any]]:
        """The edits whose `id` or `key` is among the values. Those of one key come in their order."""
        wanted = list(values)
        return [
            json.loads(row.body)
            for start in range(0, len(wanted), 500)
            for row in self._run(_AMONG[column], values=wanted[start : start + 500])
        ]

    def count_keys(self, but_kinds: Collection[str]) -> int:
        others = (~edits.c.key.startswith(f"{kind}:") for kind in but_kinds)
        count: int = self._run(
            sa.select(sa.func.count(edits.c.key.distinct())).where(_OWN, *others)
        ).scalar_one()
        return count

    def lacking(self, sent: list[Edit]) -> list[Edit]:
        known = {edit["id"] for edit in self.where("id", [edit.id for edit in sent])}
        return [edit for edit in sent if edit.id not in known]

    def append(self, new: list[Edit], room: float = math.inf) -> list[str]:
        """Adds the edits that fit in `room` bytes, and returns the ids of the others."""
        (number, digest), rows, left_out = self._last(), [], []
        for edit in new:
            body = as_text(edit.model_dump(exclude_defaults=True))
            if len(body) > room:
                left_out.append(edit.id)
                continue
            room, self.size, number = room - len(body), self.size + len(body), number + 1
            digest = hashlib.sha256(f"{digest}{edit.id}".encode()).hexdigest()[:16]
            rows.append({"number": number, "id": edit.id, "key": edit.key, "digest": digest, "body": body})
        if rows:
            self.connection.execute(edits.insert(), [row | {"log_id": self.id} for row in rows])
            self._note_size(self.size)
        return left_out

    def end(self) -> None:
        """Removes the edits, and takes no more."""
        self._note_size(0)
        self._run(edits.delete().where(_OWN))

    def _note_size(self, size: int) -> None:
        self.connection.execute(
            logs.update().where(logs.c.id == self.id).values(size=size, updated=time.time())
        )


def _drop_old(connection: sa.Connection) -> None:
    """A few at a time, as new logs are made, so that no request waits long."""
    before = [time.time() - days * 86_400 for days in (KEPT_DAYS, CLUB_KEPT_DAYS)]
    is_old = (logs.c.updated < before[0]) & ((logs.c.game != CLUB) | (logs.c.updated < before[1]))
    old = list(
        connection.scalars(sa.select(logs.c.id).where(is_old).limit(20).with_for_update(skip_locked=True))
    )
    if old:
        connection.execute(logs.delete().where(logs.c.id.in_(old)))
        connection.execute(edits.delete().where(edits.c.log_id.in_(old)))
