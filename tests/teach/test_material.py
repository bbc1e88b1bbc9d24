"""Building a file plays its positions and examples through the rules, so teaching cannot drift from play."""

import json
import re

import pytest

from hanpan.content import INDEX, content_files
from hanpan.games import GAMES
from hanpan.teach.content import lesson_files
from hanpan.teach.lesson import Lesson
from hanpan.teach.material import MaterialError, read
from hanpan.teach.pages import Rules
from hanpan.teach.questions import Questions

LESSONS = [
    pytest.param(game, name, id=f"{game}/{name}")
    for game in GAMES
    for folder in ("lessons", "puzzles")
    for name in lesson_files(GAMES[game].teaching(), folder)
]
# What four lines of the strip above a table hold on a small phone.
LONGEST_STEP = {"en": 140, "ko": 75}
# Wordings that players stumbled over, or took for a rule.
UNCLEAR = re.compile("선언 없이 받으세요|선은 그대로 나예요|8 네 장|폭탄 다음 사람부터|Keep the two lowest")
# The words that a newcomer does not know, in English and in Korean.
JARGON = {
    "tichu": (
        "rank|- partner|파트너 pass|패스 opponent|상대 trick|트릭 lead|선[이은을] single|싱글 "
        "-|바닥 -|포카드 -|스트레이트.플러시 "
        "combination|족보 pair|페어 triple|트리플 run.of.pairs|연속.페어 full.house|풀하우스 "
        "straight|스트레이트 bomb|폭탄 suit|무늬 Mah.Jong|참새 wish|소원 Dog|개[는를] Phoenix|봉황 "
        "Dragon|용[은을이] point|점수 double.win|원투 Grand.Tichu|라지.티츄 exchange|교환 call(?!ed)|선언"
    ),
    "parade": "line|행렬 safe|안전 majorit|뒤집 last.round|마지막.라운드",
}
# Said aloud or read with care; and the time to find and tap what a step asks for.
WORDS_A_MINUTE = 200
SECONDS_A_TASK = 5


def content(path):
    return json.loads(content_files()[path]())


def texts(node):
    if isinstance(node, dict) and node.keys() == {"en", "ko"} and isinstance(node["en"], str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from texts(child)


def course_steps(game):
    return [
        step
        for path in lesson_files(GAMES[game].teaching(), "lessons").values()
        for step in read(Lesson, path).step
    ]


def sentences(text):
    return len(re.findall(r"[.?!](?:\s|$)", text.replace("**", "")))


@pytest.mark.parametrize("path", [path for path in content_files() if path != INDEX])
def test_every_file_is_borne_out_by_the_rules_and_worded_in_both_languages(path):
    found = list(texts(content(path)))
    assert found
    for text in found:
        assert not re.search("[가-힣]", text["en"]), text
        assert re.search("[가-힣]", text["ko"]), text
        assert not re.search(r"니다[.!]", text["ko"]), "Korean is in 해요체"
        assert not UNCLEAR.search(text["en"] + text["ko"]), text
        assert text["en"].count("**") % 2 == text["ko"].count("**") % 2 == 0, text


@pytest.mark.parametrize("game", GAMES)
def test_lessons_and_puzzles_have_names_of_their_own(game):
    course = content(f"{game}/course.json")
    names = [each["id"] for each in course["lessons"] + course["puzzles"]]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(("game", "name"), LESSONS)
def test_a_step_is_at_most_two_short_sentences(game, name):
    steps = content(f"{game}/lessons/{name}.json")["steps"]
    assert len({step["id"] for step in steps}) == len(steps)
    for step in steps:
        for lang, text in step["say"].items():
            assert 1 <= sentences(text) <= 2, text
            assert len(text.replace("**", "")) <= LONGEST_STEP[lang], text


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_acts_at_once_and_then_in_most_steps(game):
    steps = course_steps(game)
    assert steps[0].do
    assert len(steps[0].say.en.split()) / WORDS_A_MINUTE * 60 < 10
    assert sum(bool(step.do) for step in steps) > len(steps) / 2


@pytest.mark.parametrize(("game", "minutes"), [("tichu", 10), ("parade", 4)])
def test_the_lessons_take_about_as_long_as_the_page_says(game, minutes):
    steps = course_steps(game)
    reading = sum(len(step.say.en.split()) for step in steps) / WORDS_A_MINUTE
    doing = sum(SECONDS_A_TASK + len(step.do[0].split()) if step.do else 2 for step in steps) / 60
    watching = sum(len(step.moves) for step in steps) * 0.7 / 60
    assert reading + doing + watching == pytest.approx(minutes, rel=0.25)


@pytest.mark.parametrize("game", GAMES)
def test_no_word_is_used_before_it_is_explained(game):
    steps = course_steps(game)
    for pair in JARGON[game].split():
        for lang, word in zip(("en", "ko"), pair.split("|"), strict=True):
            if word == "-":
                continue
            first = next(
                text
                for step in steps
                for text in (getattr(each, lang) for each in (step.say, step.hint) if each)
                if re.search(rf"\b{word}", text.replace("**", ""), re.IGNORECASE)
            )
            explained = " ".join(first.split("**")[1::2])
            assert re.search(word.split("[")[0], explained, re.IGNORECASE), f"{word}: {first}"


@pytest.mark.parametrize(("game", "name"), [each for each in LESSONS if each.values[0] == "tichu"])
def test_a_round_that_ends_in_a_lesson_has_all_its_points(game, name):
    for scene in content(f"{game}/lessons/{name}.json")["scenes"]:
        for result in scene["frames"][-1]["view"]["rounds"]:
            assert sum(result["card_points"]) == (200 if result["double_win"] else 100)


@pytest.mark.parametrize(
    ("game", "topic", "taught_in"), [("tichu", "points", "points"), ("parade", "majorities", "majorities")]
)
def test_a_table_shows_nothing_that_a_later_lesson_explains(game, topic, taught_in):
    names = list(lesson_files(GAMES[game].teaching(), "lessons"))
    hiding = [name for name in names if topic in content(f"{game}/lessons/{name}.json")["untaught"]]
    assert hiding == names[: names.index(taught_in)]


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_of_the_rules_is_asked_about_in_both_languages(game):
    asked = {
        entry["id"]: ""
        for chapter in content(f"{game}/rules.json")["chapters"]
        for entry in chapter["entries"]
    }
    for answer in content(f"{game}/questions.json")["answers"]:
        asked[answer["entry"]] += " ".join(answer["asked"])
    assert not [
        entry
        for entry, text in asked.items()
        if not re.search("[가-힣]", text) or not re.search("[a-z]", text)
    ]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"entry": "cat"}, "no such entry"),
        ({"at": {"en": "zebra", "ko": "개를 내면"}}, "is in 0"),
        ({"at": {"en": "lead", "ko": "개를 내면"}}, "is in 3"),
        ({"figures": [1]}, "no figure 1"),
    ],
)
def test_an_answer_must_point_at_one_sentence_of_the_rules(written, message):
    teaching = GAMES["tichu"].teaching()
    right = {"entry": "dog", "at": {"en": "Play it alone", "ko": "개를 내면"}, "asked": ["Dog?"]}
    with pytest.raises(MaterialError, match=message):
        Questions(answer=[right | written]).draw(
            read(Rules, teaching.material / "rules.toml", teaching.figures)
        )
