"""Other people's bots, well behaved and not."""

import json
import sys
from pathlib import Path
from textwrap import dedent, indent

import pytest

from hanpan.bots.arena import external

SAMPLES = Path(__file__).with_name("protocol-1.jsonl")


@pytest.fixture
def program(tmp_path):
    """An `exec:` bot that runs `body` for each question `q`."""

    def write(body):
        path = tmp_path / "내 봇.py"
        loop = "import json, sys, time\nfor line in sys.stdin:\n    q = json.loads(line)\n"
        path.write_text(loop + indent(dedent(body), "    ") + "\n    sys.stdout.flush()\n", "utf-8")
        return f'exec:"{sys.executable}" -S "{path}"'

    return write


@pytest.fixture
def python_class(tmp_path, monkeypatch):
    def write(source):
        (tmp_path / "my_bot.py").write_text(dedent(source), "utf-8")
        monkeypatch.chdir(tmp_path)
        return "my_bot:Mine"

    return write


def rate(hanpan, bot, *options, game="parade", deals=2):
    outcome = hanpan("arena", game, "casual", bot, "--deals", deals, "--json", *options)
    assert outcome.code == 0
    return outcome.lines[0]["bots"][1], outcome.err


@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_a_move_and_its_place_in_the_list_mean_the_same(hanpan, program, game):
    choose = 'at = q["seed"] % len(q["legal"])\n'
    by_place, _ = rate(hanpan, program(choose + "print(at)"), game=game)
    by_move, _ = rate(hanpan, program(choose + 'print(json.dumps(q["legal"][at]))'), game=game)
    assert by_place == by_move
    assert by_move["fallbacks"] == 0


def test_questions_keep_the_fields_of_the_saved_samples(hanpan, program, tmp_path):
    log = tmp_path / "questions.jsonl"
    bot = program(f'open({str(log)!r}, "a").write(line)\nprint(0 if q["ask"] == "act" else "null")')
    for game in ("tichu", "parade"):
        rate(hanpan, bot, game=game, deals=1)

    def paths(value, path=""):
        if isinstance(value, dict):
            return {each for key, item in value.items() for each in paths(item, f"{path}.{key}")}
        if isinstance(value, list):
            return {path}.union(*(paths(item, path) for item in value))
        return {path}

    def read(file):
        questions = list(map(json.loads, file.read_text().splitlines()))
        return set().union(*(paths(q, f"{q['protocol']} {q['game']} {q['ask']}") for q in questions))

    assert read(SAMPLES) <= read(log)


def test_answers_may_come_as_windows_programs_write_them(hanpan, program):
    bot, _ = rate(hanpan, program(r'sys.stdout.buffer.write(b"\xef\xbb\xbf 0 \r\n\r\n")'))
    assert bot["fallbacks"] == 0


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        ("sys.exit(3)", "crashed", "exit code 3"),
        ("print('thinking...')", "illegal", "“thinking...” is not JSON"),
        ("print('x' * 200_000)", "illegal", "is not JSON"),
        ("print(99)", "illegal", "neither a move"),
        ("print(-1)", "illegal", "neither a move"),
        ("print('true')", "illegal", "neither a move"),
        ("print('null')", "illegal", "neither a move"),
        ("""print('{"do": "fold"}')""", "illegal", "fold"),
        ("""print(json.dumps({"do": "play", "card": q["view"]["line"][0]}))""", "illegal", "hand"),
    ],
)
def test_a_failing_program_is_named_and_its_fallbacks_are_counted(hanpan, program, body, kind, words):
    bot, warnings = rate(hanpan, program(body))
    assert bot["fallbacks"] == bot["faults"][kind] >= 4 * 5
    assert f"Bot 2 ({bot['name']})" in warnings
    assert words in warnings


def test_a_program_that_keeps_hanging_is_not_waited_for_in_every_game(hanpan, program, monkeypatch):
    starts = []
    start = external.ExternalBot._start
    monkeypatch.setattr(external.ExternalBot, "_start", lambda guest: starts.append(1) or start(guest))
    bot, warnings = rate(hanpan, program("time.sleep(600)"), "--timeout", 0.05, deals=10)
    assert bot["fallbacks"] == bot["faults"]["hung"] >= 20 * 5
    assert "hung" in warnings
    assert len(starts) == external.MOST_FAILED_GAMES


def test_a_program_that_crashed_is_back_for_the_next_game(hanpan, program):
    bot, _ = rate(hanpan, program('print(0) if q["view"]["phase"] == "play" else sys.exit()'), deals=4)
    assert bot["faults"] == {"crashed": 8, "hung": 0, "illegal": 0}


def test_a_class_plays_as_it_would_in_this_process(hanpan):
    (result,) = hanpan(
        "arena", "tichu", "casual", "hanpan.tichu.bots.casual:Casual", "--deals", 2, "--json"
    ).lines
    assert (result["margin"], result["interval"], result["bots"][1]["fallbacks"]) == (0, 0, 0)


def test_a_class_needs_only_act_and_may_print_and_use_random(hanpan, python_class):
    name = python_class("""
        import random
        class Mine:
            def act(self, view, legal):
                print("thinking")
                return random.choice(legal)
    """)
    bot, _ = rate(hanpan, name, game="tichu")
    assert bot["fallbacks"] == 0
    assert rate(hanpan, name, game="tichu")[0] == bot


def test_an_exception_in_a_class_costs_one_move_and_names_its_line(hanpan, python_class):
    name = python_class("""
        class Mine:
            def act(self, view, legal):
                return legal[0] if view.phase == "play" else 1 / 0
    """)
    bot, warnings = rate(hanpan, name, "--lang", "ko")
    assert bot["faults"] == {"crashed": 4, "hung": 0, "illegal": 0}
    assert "my_bot.py:4: ZeroDivisionError" in warnings
