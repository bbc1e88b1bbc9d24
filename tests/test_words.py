"""The two catalogues say the same things, and say all that the code asks of them."""

import json
import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import hanpan
from hanpan.core import words
from hanpan.core.words import LANGS, say, with_particle, word_files
from hanpan.games import GAMES

PARTICLES = Path(__file__).parent / "cases" / "particles.json"
SOURCE = "".join(path.read_text("utf-8") for path in Path(hanpan.__file__).parent.rglob("*.py"))


def messages(lang):
    found = {}
    for path in word_files(lang):
        text = path.read_text("utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, entry.id.name
                found[entry.id.name] = (
                    (path.parents[1], path.name),
                    text[entry.value.span.start : entry.span.end],
                )
    return found


@pytest.fixture(scope="module")
def catalogues():
    return {lang: messages(lang) for lang in LANGS}


def test_both_languages_have_every_message_in_the_same_file(catalogues):
    english, korean = ({(id, file) for id, (file, _) in catalogues[lang].items()} for lang in LANGS)
    assert english == korean


def test_a_message_named_after_a_game_is_in_its_folder(catalogues):
    files = {id: folder.parent.name for id, ((folder, _), _) in catalogues["en"].items()}
    assert [id for id in files for game in GAMES if game in id and files[id] not in GAMES] == []


def test_a_message_can_refer_to_one_in_a_file_that_is_not_read_yet(tmp_path, monkeypatch):
    (tmp_path / "a.ftl").write_text("greeting = Hello, { place }!\n")
    (tmp_path / "b.ftl").write_text("place = café\n", "utf-8")
    monkeypatch.setattr(words, "word_files", lambda _: sorted(tmp_path.iterdir()))
    assert words._Catalogue("en").say("greeting", {}) == "Hello, café!"


def test_every_refusal_is_a_korean_sentence_in_korean(catalogues):
    refusals = {id: text for id, (_, text) in catalogues["ko"].items() if id.startswith("refusal-")}
    assert [id for id, text in refusals.items() if "요" not in text and text != "{ $cause }"] == []


def test_every_refusal_in_the_code_has_its_sentence(catalogues):
    calls = re.findall(r'(?:refuse\(|Denied\(\d+,)\s*("\w+"(?: if .*? else "\w+")*)', SOURCE)
    codes = {code for call in calls for code in re.findall(r'(?:^|else )"(\w+)"', call)}
    assert len(codes) > 100
    assert sorted(code for code in codes if f"refusal-{code}" not in catalogues["en"]) == []


@pytest.mark.parametrize(("word", "pair", "expected"), json.loads(PARTICLES.read_text("utf-8")))
def test_particles_follow_the_last_sound(word, pair, expected):
    assert with_particle(word, pair) == expected


def test_what_a_user_typed_stays_text():
    assert "{ $limit }" in say("en", "refusal-unknown_card", text="{ $limit }")
