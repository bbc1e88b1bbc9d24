"""The files that the learning pages read from `content/`, the same on a server and in an exported site."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Final

import orjson
from pydantic import BaseModel

from hanpan.core.words import say
from hanpan.teach import shown
from hanpan.teach.explanation import Explained, Explanation
from hanpan.teach.house import House
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import Text, inside, read
from hanpan.teach.outline import Guide, Outline, Part
from hanpan.teach.pages import Aid, Glossary, Rules
from hanpan.teach.questions import Questions
from hanpan.teach.scenes import compile_lesson
from hanpan.teach.teaching import Teaching

_Page = type[Aid | Glossary | House | Rules]
_PAGES: Final[dict[str, _Page]] = {"aid": Aid, "glossary": Glossary, "house": House, "rules": Rules}
_Draw = Callable[[Outline, Explained], object]
_OUTLINED: Final[dict[str, _Draw]] = {
    "film": Outline.draw_film,
    "guide": Outline.draw_guide,
    "help": Outline.draw_help,
    "script": Outline.draw_script,
}


def teaching_files(teaching: Teaching) -> dict[str, Callable[[], bytes]]:
    """Each file's path under `content/`, and the function that builds it once and then remembers it."""
    builders: dict[str, Callable[[], object]] = {"course": partial(_course, teaching)}
    for name, kind in _PAGES.items():
        if (path := teaching.material / f"{name}.toml").exists():
            builders[name] = partial(_page, teaching, kind, path)
    if (teaching.material / "outline.toml").exists():
        builders |= {name: partial(_outlined, teaching, draw) for name, draw in _OUTLINED.items()}
    for players, path in _other_guides(teaching).items():
        builders[path.stem] = partial(_other_guide, teaching, players)
    if (path := teaching.material / "questions.toml").exists():
        builders["questions"] = partial(_questions, teaching, path)
    for name, path in (lesson_files(teaching, "lessons") | lesson_files(teaching, "puzzles")).items():
        builders[f"lessons/{name}"] = partial(_lesson, teaching, path)
    game = teaching.game.name
    return {f"{game}/{name}.json": cache(partial(_encode, build)) for name, build in builders.items()}


def lesson_files(teaching: Teaching, folder: str) -> dict[str, Path]:
    """In order, by name. `20-bombs.toml` is `bombs`: progress is kept by name, so files can be renumbered."""
    paths = sorted((teaching.material / folder).glob("[!.]*.toml"))
    return {path.stem.lstrip("0123456789-"): path for path in paths}


def outline_of(teaching: Teaching) -> Outline:
    return read(Outline, teaching.material / "outline.toml", teaching.figures)


@cache
def explanation_of(teaching: Teaching, name: str = "explanation") -> Explained:
    explanation = read(Explanation, teaching.material / f"{name}.toml", teaching.figures)
    with inside(f"{name}.toml"):
        return Explained(teaching, explanation)


def _other_guides(teaching: Teaching) -> dict[int, Path]:
    """By number of players: `guide-6.toml` is for six."""
    paths = sorted(teaching.material.glob("guide-[0-9].toml"))
    return {int(path.stem.removeprefix("guide-")): path for path in paths}


def _encode(build: Callable[[], object]) -> bytes:
    return orjson.dumps(build(), default=BaseModel.model_dump)


def _course(teaching: Teaching) -> shown.Course:
    def listed(folder: str) -> list[shown.Listed]:
        lessons = {name: read(Lesson, path) for name, path in lesson_files(teaching, folder).items()}
        return [shown.Listed(name, lesson.title, lesson.cover) for name, lesson in lessons.items()]

    return shown.Course(listed("lessons"), listed("puzzles"), list(_other_guides(teaching)))


def _page(teaching: Teaching, kind: _Page, path: Path) -> object:
    page = read(kind, path, teaching.figures)
    with inside(path.name):
        return page.draw()


def _outlined(teaching: Teaching, draw: _Draw) -> object:
    outline, told = outline_of(teaching), explanation_of(teaching)
    with inside("outline.toml"):
        return draw(outline, told)


def _other_guide(teaching: Teaching, players: int) -> shown.Guide:
    told = explanation_of(teaching, f"guide-{players}")
    title = Text.of(lambda lang: say(lang, "guide-for", players=players))
    return Guide(part=[Part(title=title, slides=told.ids, then="pad")]).draw(told)


def _questions(teaching: Teaching, path: Path) -> shown.Questions:
    questions, rules = read(Questions, path), read(Rules, path.with_name("rules.toml"), teaching.figures)
    with inside(path.name):
        return questions.draw(rules)


def _lesson(teaching: Teaching, path: Path) -> shown.Lesson:
    lesson = read(Lesson, path)
    with inside(path.name):
        return compile_lesson(teaching, lesson)
