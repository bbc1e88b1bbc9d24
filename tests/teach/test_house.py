"""Under each house rule, what is taught is borne out by the rules, and none of the book's words are left."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest

from hanpan.content import content_files
from hanpan.games import GAMES
from hanpan.teach.content import lesson_files
from hanpan.teach.explanation import house_rules
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import read
from hanpan.teach.scenes import compile_lesson


@cache
def content(game, name):
    return json.loads(content_files()[f"{game}/{name}.json"]())


RULES = {rule["option"]: (game, rule) for game in GAMES for rule in content(game, "house")["rules"]}
BOOK_WORDS = {
    "target": r"1000|thousand|nine rounds in all|모두 9라운드",
    "fixed_rounds": r"nine rounds|9라운드|1000|thousand|\{target\}",
    "grand_tichu": r"Grand|라지|eight (cards|each)|8 cards|[68]장씩",
    "one_call_per_team": r"at least one call|적어도 한 명",
    "double_win_points": r"(?i)(double win|원투(?!쓰리))[^.]*(200|two hundred|300)|three hundred",
    "two_player_lead": r"two (more )?cards (more )?than|장 이상 많아야",
}


def entries_in(node):
    if isinstance(node, dict) and "changes" in node:
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from entries_in(child)


def entries_of(game):
    names = ["film", "guide", "help", "script", "aid"]
    names += [f"guide-{players}" for players in content(game, "course")["guides"]]
    return [entry for name in names for entry in entries_in(content(game, name))]


def lessons_of(game):
    teaching = GAMES[game].teaching()
    files = lesson_files(teaching, "lessons") | lesson_files(teaching, "puzzles")
    return {name: read(Lesson, path) for name, path in files.items()}


def test_every_option_is_a_house_rule():
    assert set(RULES) == {option.name for spec in GAMES.values() for option in spec.game.options}


@pytest.mark.parametrize("game", GAMES)
def test_changes_and_braces_name_only_options(game):
    options = {option.name for option in GAMES[game].game.options}
    for entry in entries_of(game):
        assert {change["option"] for change in entry["changes"]} <= options
        assert set(re.findall(r"\{(\w*)\}", json.dumps([entry["say"], entry["changes"]]))) <= options
        assert re.findall(r"\{\w*\}", entry["say"]["en"]) == re.findall(r"\{\w*\}", entry["say"]["ko"])


@pytest.mark.parametrize("option", RULES)
def test_no_entry_still_states_the_books_rule(option):
    game, rule = RULES[option]
    assert set(rule["entries"]) <= {entry["id"] for entry in entries_in(content(game, "rules"))}
    for entry in entries_of(game):
        does = next((change["does"] for change in entry["changes"] if change["option"] == option), "add")
        if does != "skip":
            told = entry if does == "add" else {"title": does["title"] or entry["title"], "say": does["say"]}
            for words in (*told["title"].values(), *told["say"].values()):
                assert not re.search(BOOK_WORDS[option], words), entry["id"]


@pytest.mark.parametrize("option", RULES)
def test_a_lesson_holds_under_a_house_rule_except_at_the_steps_that_say_so(option):
    game, rule = RULES[option]
    book = GAMES[game].teaching()
    options = next(each for each in house_rules(book.game) if option in each)
    teaching = replace(book, lay_table=lambda **table: book.lay_table(**options | table))
    steps = {f"{name}/{step.id}": step for name, lesson in lessons_of(game).items() for step in lesson.step}
    stating = {at for at, step in steps.items() if re.search(BOOK_WORDS[option], step.say.en + step.say.ko)}
    assert stating <= set(rule["lessons"]) <= set(steps)

    unchecked = {"do": (), "moves": (), "mistakes": (), "expect": {}}
    for name, lesson in lessons_of(game).items():
        held = [
            step.model_copy(update=unchecked if f"{name}/{step.id}" in rule["lessons"] else {})
            for step in lesson.step
        ]
        # Without previews, which do not depend on the options and take most of the time.
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("hanpan.teach.scenes._SceneBuilder._previews", lambda *_: None)
            compile_lesson(teaching, lesson.model_copy(update={"step": held}))
