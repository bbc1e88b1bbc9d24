"""The files that the learning pages read, for every game."""

from collections.abc import Callable, Mapping
from functools import cache

from hanpan.games import GAMES
from hanpan.teach.content import teaching_files


@cache
def content_files() -> Mapping[str, Callable[[], bytes]]:
    """Each file's path under `content/`, and the function that builds it."""
    taught = filter(None, (spec.teaching() for spec in GAMES.values()))
    return {path: build for teaching in taught for path, build in teaching_files(teaching).items()}
