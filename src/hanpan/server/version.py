"""A page sends its version (`web/src/lib/version.ts`) with every request and socket."""

from typing import Final

from hanpan.core.refusal import Denied

VERSION: Final = 2
"""Raise it, here and in the page, when a change under `/_api/` would break pages that are still open."""
HEADER: Final = "Hanpan-Version"


def is_too_old(sent: str | None) -> bool:
    return sent is None or sent in map(str, range(VERSION))


def ask_to_reload(path: str = "") -> Denied:
    """Pages keep their unsent work at this status. The first pads and clubs can show only the code itself."""
    has_no_words = path.startswith(("/_api/pads/", "/_api/clubs/"))
    return Denied(409, "새로고침해 주세요 · please reload the page" if has_no_words else "engine_gone")
