"""The errors of the server's own: a failing database, and a message that cannot be read."""

from collections.abc import Mapping, Sequence
from typing import Any

from hanpan.core.refusal import Denied, quote
from hanpan.service.errors import StoreDown


def store_down(cause: str) -> StoreDown:
    full = "disk is full" in cause or "No space left" in cause
    return StoreDown(503, "store_full" if full else "store_down")


def invalid(problems: Sequence[Mapping[str, Any]]) -> Denied:
    """The first of Pydantic's complaints about a message, as a refusal that names the field."""
    problem = problems[0]
    # For a value that may be of either type, the path ends in the type that was tried.
    path = [part for part in problem["loc"] if part not in ("int", "bool")]
    field = quote(path[-1]) if path else "JSON"
    if field == "name" and problem["type"] == "string_too_long":
        return Denied(422, "name_too_long", limit=problem["ctx"]["max_length"])
    return Denied(422, "bad_message", name="type" if problem["type"].startswith("union_tag") else field)
