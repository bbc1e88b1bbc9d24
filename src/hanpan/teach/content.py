"""The files that the learning pages read from `content/`, the same on a server and in an exported site."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Final

import orjson

from hanpan.games import GAMES
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import MATERIAL, Json, inside, read
from hanpan.teach.pages import Aid, Glossary, Guide, Rules
from hanpan.teach.scenes import compile_lesson
from hanpan.teach.script import Script

_Page = type[Aid | Glossary | Guide | Rules | Script]
_PAGES: Final[dict[str, _Page]] = {
    "aid": Aid,
    "glossary": Glossary,
    "guide": Guide,
    "rules": Rules,
    "script": Script,
}


@cache
def content_files() -> Mapping[str, Callable[[], bytes]]:
    """Each file's path under `content/`, and the function that builds it once and then remembers it."""
    builders: dict[str, Callable[[], Json]] = {}
    for game in GAMES:
        builders[f"{game}/course.json"] = partial(_course, game)
        for name, kind in _PAGES.items():
            if (path := MATERIAL / game / f"{name}.toml").exists():
                builders[f"{game}/{name}.json"] = partial(_page, game, kind, path)
        for name, path in (lesson_files(game, "lessons") | lesson_files(game, "puzzles")).items():
            builders[f"{game}/lessons/{name}.json"] = partial(_lesson, game, path)
    return {path: cache(partial(_encode, build)) for path, build in builders.items()}


def lesson_files(game: str, folder: str) -> dict[str, Path]:
    """In order, by name. `20-bombs.toml` is `bombs`: progress is kept by name, so files can be renumbered."""
    paths = sorted((MATERIAL / game / folder).glob("[!.]*.toml"))
    return {path.stem.lstrip("0123456789-"): path for path in paths}


def _encode(build: Callable[[], Json]) -> bytes:
    return orjson.dumps(build())


def _course(game: str) -> Json:
    return {
        folder: [
            {"id": name, **read(Lesson, path).model_dump(include={"title", "cover"})}
            for name, path in lesson_files(game, folder).items()
        ]
        for folder in ("lessons", "puzzles")
    }


def _page(game: str, kind: _Page, path: Path) -> Json:
    page = read(kind, path)
    with inside(path.name):
        return page.draw(game)


def _lesson(game: str, path: Path) -> Json:
    lesson = read(Lesson, path)
    with inside(path.name):
        return compile_lesson(game, lesson)
