"""One kind of log for pads and clubs, with keys kept as hashes.

A club's edits get their present form, as `web/src/features/club/log/version-1.ts` gives them on a phone.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

Edit = dict[str, Any]


def upgrade() -> None:
    logs = op.create_table(
        "logs",
        sa.Column("id", sa.String(24), primary_key=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("updated", sa.Double, nullable=False, index=True),
    )
    edits = op.create_table(
        "log_edits",
        sa.Column("log_id", sa.String(24), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String(16), nullable=False),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("digest", sa.String(16), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.UniqueConstraint("log_id", "id", name="log_edits_once"),
        sa.Index("log_edits_by_key", "log_id", "key"),
    )
    keys = op.create_table(
        "club_keys",
        sa.Column("hash", sa.String(24), primary_key=True),
        sa.Column("club_id", sa.String(24), nullable=False),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("shown", sa.String(24)),
        sa.Column("table_id", sa.String(64)),
        sa.Column("spent", sa.Integer, nullable=False),
        sa.Index("club_keys_by_role", "club_id", "role"),
    )
    connection = op.get_bind()
    bodies = sa.text("SELECT body FROM pad_edits WHERE pad_id = :id ORDER BY number")
    for id, game, updated in connection.execute(sa.text("SELECT id, game, updated FROM pads")).all():
        old = [json.loads(body) for body in connection.scalars(bodies, {"id": id})]
        log = id if game == "club" else _hashed(id)
        rows = list(_rows(log, convert_club(old) if game == "club" else old))
        size = sum(len(row["body"]) for row in rows)
        connection.execute(logs.insert().values(id=log, game=game, size=size, updated=updated))
        if rows:
            connection.execute(edits.insert(), rows)
    for key, club, role in connection.execute(sa.text("SELECT key, club_id, role FROM club_links")).all():
        shown = key if role in ("members", "public") else None
        connection.execute(
            keys.insert().values(hash=_hashed(key), club_id=club, role=role, shown=shown, spent=0)
        )
    for table in ("pads", "pad_edits", "club_links"):
        op.drop_table(table)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _rows(log: str, edits: list[Edit]) -> Iterator[dict[str, Any]]:
    digest = ""
    for number, edit in enumerate({edit["id"]: edit for edit in edits}.values(), 1):
        digest = _hashed(digest + edit["id"])[:16]
        body = json.dumps(edit, separators=(",", ":"))
        yield {
            "log_id": log,
            "number": number,
            "id": edit["id"],
            "key": edit["key"],
            "digest": digest,
            "body": body,
        }


def _fields(edits: list[Edit]) -> dict[str, Any]:
    """Those of the last edit's value."""
    return edits[-1]["value"] if edits and isinstance(edits[-1]["value"], dict) else {}


def _changes(edit: Edit) -> list[str]:
    """Undoing any of these undoes the edit."""
    confirms = _fields([edit]).get("confirms")
    return [edit["id"][:11], *([confirms] if isinstance(confirms, str) else [])]


class _OldClub:
    """A club as version 1 read it, with the edits so far. The latest edit of a key counted."""

    def __init__(self) -> None:
        self.edits = defaultdict[str, list[Edit]](list)
        self.undone = set[str]()

    def kept(self, key: str) -> list[Edit]:
        return [edit for edit in self.edits.get(key, []) if self.undone.isdisjoint(_changes(edit))]

    def record(self, key: str) -> tuple[Any, Edit | None]:
        """Its value in the present form, and the edit that gave it its place in lists."""
        kind, _, id = key.partition(":")
        own = self.kept(key)
        if kind != "result":
            return (own[-1]["value"], own[0]) if own else (None, None)
        own = [] if own and own[-1]["value"] is False else own
        entered = self.kept(f"entered:{id}")
        first = min(own[:1] + entered[:1], key=_by_time, default=None)
        score = _fields(own or entered)
        match = _fields(self.kept(f"table:{id}")) or score
        if not score or score.get("live") or not match.get("game"):
            return None, first
        value: dict[str, Any] = {name: match[name] for name in ("game", "day", "sides") if name in match}
        value |= {name: score[name] for name in ("scores", "places", "rounds", "counts") if name in score}
        return value | ({"state": "confirmed"} if own else {}), first


def _by_time(edit: Edit) -> tuple[int, str]:
    return edit["at"], edit["id"]


def convert_club(old: list[Edit]) -> list[Edit]:
    """Plays the old edits in their order, and writes an edit whenever a record changes."""
    club, latest, converted, extra = _OldClub(), dict[str, Edit](), list[Edit](), Counter[str]()
    touched = defaultdict[str, list[str]](list)
    for edit in sorted(old, key=_by_time):
        kind, _, id = edit["key"].partition(":")
        own = f"result:{id}" if kind == "entered" else edit["key"]
        keys = [own, *([f"result:{id}"] if kind == "table" else [])]
        club.edits[edit["key"]].append(edit)
        for change in _changes(edit):
            touched[change] += keys
        if kind == "undone":
            (club.undone.add if edit["value"] else club.undone.discard)(id)
            keys = keys + touched[id]
        for key in keys:
            (value, first), before = club.record(key), latest.get(key)
            change, first = edit["id"][:11], first or edit
            order = f"{first['at']:015}{first['id']}"
            if value == (before["value"] if before else None) and (
                not value or not before or before["order"] == order
            ):
                continue
            extra[change] += key != own
            latest[key] = {
                "id": edit["id"] if key == own else f"{change}{0x100000 - extra[change]:05x}",
                "key": key,
                "value": value,
                "replaces": [before["id"]] if before else [],
                "order": order,
                "at": edit["at"],
            }
            converted.append(latest[key])
    return converted
