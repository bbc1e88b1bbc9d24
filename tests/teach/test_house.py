"""Each game's `house.toml` fits its other material, and leaves none of the book's words standing."""

import json
import re
from functools import cache

import pytest

from hanpan.content import content_files
from hanpan.games import GAMES

LANGS = ("en", "ko")


@cache
def content(game, name):
    return json.loads(content_files()[f"{game}/{name}.json"]())


RULES = {rule["option"]: (game, rule) for game in GAMES for rule in content(game, "house")["rules"]}
BOOK_WORDS = {
    "target": r"1000|thousand|five hundred|500점",
    "fixed_rounds": r"nine rounds|9라운드|1000|thousand|five hundred|500점",
    "grand_tichu": r"Grand|라지|eight cards|8 cards|[68]장씩",
    "one_call_per_team": r"at least one call|적어도 한 명",
    "double_win_points": r"(?i)(double win|원투(?!쓰리))[^.]*(200|two hundred|300)|three hundred",
    "two_player_lead": r"two (more )?cards (more )?than|장 이상 많아야",
}


def slides_of(game):
    """Those of the guides for other numbers of players too."""
    guides = ["guide", *(f"guide-{players}" for players in content(game, "course")["guides"])]
    return [slide for name in guides for slide in content(game, name)["slides"]]


def passages(game, rule=None):
    """The guide's steps under the rule, the long script, and the player aid."""
    steps = [slide for slide in slides_of(game) if "title" in slide]
    if rule:
        instead = {step["id"]: step for step in rule["steps"]}
        steps = [instead.get(step["id"], step) for step in steps if step["id"] not in rule["skip"]]
    aid = content(game, "aid")
    entries = [*steps, *content(game, "script")["10"], *(box for column in aid["columns"] for box in column)]
    return [aid["motto"], *(entry[part] for entry in entries for part in ("title", "say"))]


def reworded(text, rule, lang):
    words = text[lang]
    for book, house in rule["reword"][lang]:
        words = words.replace(book, house)
    return words


def test_every_option_is_a_house_rule():
    assert set(RULES) == {option.name for spec in GAMES.values() for option in spec.game.options}


@pytest.mark.parametrize("option", RULES)
def test_a_house_rule_names_only_what_is_there(option):
    game, rule = RULES[option]
    entries = {entry["id"] for chapter in content(game, "rules")["chapters"] for entry in chapter["entries"]}
    slides = {slide["id"] for slide in slides_of(game)}
    assert set(rule["entries"]) <= entries
    assert {*rule["skip"], *(step["id"] for step in rule["steps"])} <= slides
    for lang in LANGS:
        everything = "\n".join(text[lang] for text in passages(game, rule))
        assert [book for book, _ in rule["reword"][lang] if book not in everything] == []


@pytest.mark.parametrize("option", RULES)
def test_both_languages_change_in_the_same_places_and_drop_the_books_rule(option):
    game, rule = RULES[option]
    for text in passages(game, rule):
        assert len({reworded(text, rule, lang) == text[lang] for lang in LANGS}) == 1, text
        for lang in LANGS:
            assert not re.search(BOOK_WORDS[option], reworded(text, rule, lang))
