"""The files that the learning pages read, for every game."""

import json
from collections.abc import Callable, Mapping
from functools import cache

from hanpan.games import GAMES
from hanpan.teach.content import teaching_files

INDEX = "index.json"
"""The service worker reads it, to keep the files for offline use."""


@cache
def content_files() -> Mapping[str, Callable[[], bytes]]:
    """Each file's path under `content/`, and the function that builds it. `INDEX` lists the others."""
    taught = filter(None, (spec.teaching() for spec in GAMES.values()))
    files = {path: build for teaching in taught for path, build in teaching_files(teaching).items()}
    return files | {INDEX: lambda: json.dumps(list(files)).encode()}
