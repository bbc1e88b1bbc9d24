"""What each key may write to a club, and what it is sent. The client's `records.ts` has the records."""

import json
from collections import defaultdict
from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hanpan.games import GAMES
from hanpan.server.logs.club_keys import Access, is_confirmed, state_of
from hanpan.server.logs.edits import VALUE_BYTES, Edit, EditId
from hanpan.server.logs.storage import Log, News, as_text

_ENTRY_BYTES: Final = VALUE_BYTES - 512
"""So that the organiser's confirmed copy of an entry always fits."""
_UNLISTED: Final = ("here", "undone")
"""Kinds of record that no public page shows."""

_Number = Annotated[int, Field(ge=-100_000, le=100_000)]
_Numbers = Annotated[list[_Number], Field(min_length=2, max_length=8)]
_Side = Annotated[list[Annotated[str, Field(max_length=40)]], Field(min_length=1, max_length=8)]
_Sides = Annotated[list[_Side], Field(min_length=2, max_length=8)]
_Counts = Annotated[dict[Annotated[str, Field(pattern=r"^[a-z_]{1,24}$")], _Number], Field(max_length=8)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Live(_Shape):
    scores: _Numbers
    edits: _Number
    asks: bool = False
    online: bool = False


class _Result(_Shape):
    game: str
    day: Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$")] | None
    sides: _Sides
    scores: _Numbers
    places: _Numbers | None = None
    rounds: _Number | None = None
    counts: Annotated[list[_Counts], Field(max_length=8)] | None = None
    state: Literal["requested", "confirmed"] | None = None
    names: _Sides | None = None
    pad: Annotated[list[EditId], Field(max_length=50)] | None = None


def table_of(key: str) -> str | None:
    """The table whose result or live score a key may be. Further matches there are `TABLE.N`."""
    kind, _, id = key.partition(":")
    return id.partition(".")[0] if kind in ("result", "live") else None


def _is_well_formed(edit: Edit) -> bool:
    if edit.order is None:
        return False
    if edit.value is None or table_of(edit.key) is None:
        return True
    try:
        if edit.key.startswith("live:"):
            return bool(_Live.model_validate(edit.value))
        result = _Result.model_validate(edit.value)
    except ValidationError:
        return False
    return result.game in GAMES and len(result.scores) == len(result.sides)


def _in_tournament(log: Log, key: str) -> bool:
    tables = [edit["value"] for edit in log.where("key", [key.replace("result:", "table:", 1)])]
    events = {f"tournament:{table.get('event')}" for table in tables if isinstance(table, dict)}
    return key.startswith("result:") and bool(log.where("key", events))


def refusal_of(log: Log, access: Access, edit: Edit) -> str | None:
    """Members and tables write only results and live scores, and replace none that is settled."""
    if not _is_well_formed(edit):
        return "edit_unreadable"
    if access.role == "organiser":
        return None
    table = table_of(edit.key)
    if not table or is_confirmed(edit.value) or (access.role != "members" and table not in access.codes):
        return "club_not_allowed"
    if len(json.dumps(edit.value)) > _ENTRY_BYTES:
        return "edit_too_large"
    replaced = log.where("id", edit.replaces)
    if any(other["key"] != edit.key for other in replaced):
        return "club_not_allowed"
    values = [other["value"] for other in replaced if isinstance(other["value"], dict)]
    counted = [value for value in values if value.get("state") != "requested"]
    if any(map(is_confirmed, counted)) or (counted and _in_tournament(log, edit.key)):
        return "club_confirmed"
    return None


def news_for(log: Log, access: Access, news: News) -> list[str]:
    """Organisers and members get every edit. Others get what stands today, and all of their own table."""
    if access.role in ("organiser", "members"):
        return [row.body for row in news.rows]
    codes = access.codes
    keys = {row.key for row in news.rows if row.key.partition(":")[0] not in _UNLISTED}
    own = {key for key in keys if table_of(key) in codes or key.removeprefix("table:") in codes}
    if not access.reads_all_tables:
        keys = own | (keys & {"club", *_named_by(log, list(codes))})
    by_key = defaultdict[str, list[dict[str, Any]]](list)
    for edit in log.where("key", keys):
        by_key[edit["key"]].append(edit)
    return [
        as_text(edit) for key, edits in by_key.items() for edit in (edits if key in own else _standing(edits))
    ]


def _named_by(log: Log, ids: list[str]) -> list[str]:
    """The keys of these tables' players, and of their evening or tournament."""
    edits = log.where("key", [f"table:{id}" for id in ids])
    tables = [edit["value"] for edit in edits if isinstance(edit["value"], dict)]
    players = [f"member:{id}" for table in tables for side in table.get("sides", []) for id in side]
    return players + [
        f"{kind}:{table.get('event')}" for table in tables for kind in ("evening", "tournament")
    ]


def _standing(edits: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A record's versions, without requests and codes. The last replaces the rest, which a phone may have."""
    replaced = {id for edit in edits for id in edit["replaces"]}
    standing = [edit for edit in edits if edit["id"] not in replaced]
    shown = [edit for edit in standing if state_of(edit["value"]) != "requested"]
    shown = shown or [edit | {"value": None} for edit in standing[-1:]]
    for edit in shown:
        if isinstance(edit["value"], dict):
            edit["value"].pop("code", None)
    ids = {edit["id"] for edit in shown}
    others = [edit["id"] for edit in edits if edit["id"] not in ids]
    return shown[:-1] + [edit | {"replaces": others} for edit in shown[-1:]]
