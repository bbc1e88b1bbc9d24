"""A page sends its version (`web/src/lib/version.ts`) with every request and socket."""

from typing import Final

from hanpan.core.refusal import Denied

VERSION: Final = 2
"""Raise it, here and in the page, when a change under `/_api/` would break pages that are still open."""
HEADER: Final = "Hanpan-Version"


def is_too_old(sent: str | None) -> bool:
    return sent is None or sent in map(str, range(VERSION))


def ask_to_reload() -> Denied:
    """Released pages have words for this code, and keep their unsent work at this status."""
    return Denied(409, "engine_gone")
