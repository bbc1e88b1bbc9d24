"""What real BrettspielWelt logs have in them, and files that only look like logs or records."""

import json
import re
import tracemalloc

import pytest

from hanpan.core.record import Notice, Record
from hanpan.core.text import decode
from hanpan.game_files import RoundScore, check_games, read_games
from hanpan.tichu import TICHU
from tests.support.bsw import as_log
from tests.support.play import random_record

NAMES = ("Ana", "Ben", "Cho", "Dan")
ROUNDS = [random_record(TICHU, seed, calls=False) for seed in (1, 2, 3)]
POINTS = [record.replay().points[0] for record in ROUNDS]
LOGS = [as_log(record, NAMES) for record in ROUNDS]
HEADING = "---------------Gr.Tichukarten------------------\n"
HEADER = '{"hanpan": 1, "game": "tichu", "players": 4}\n'


def read(text, lenient=False):
    found = list(check_games(text, lenient))
    return (
        [each.points for each in found if isinstance(each, RoundScore)],
        [each.what.code for each in found if isinstance(each, Notice)],
        [each for each in found if isinstance(each, Record)],
    )


@pytest.mark.parametrize(
    ("name", "points", "words"),
    [
        ("call-after-first-play", [[100, 0], [200, 0]], ":23: This Tichu is logged just after"),
        ("lines-after-round-end", [[200, 0], [200, 0]], ":28: The round is over by this line"),
    ],
)
def test_the_sites_own_slips_are_warnings(hanpan, shared, name, points, words):
    outcome = hanpan("replay", shared / "cases" / "logs" / f"{name}.tch", "--json")
    assert (outcome.code, [line["points"] for line in outcome.lines]) == (0, points)
    assert (outcome.err.count("warning"), words in outcome.err) == (1, True)


@pytest.mark.parametrize("seat", range(4))
def test_a_call_counts_just_after_the_first_play_and_no_later(seat):
    first_play = re.search(rf"^\({seat}\)\w+: .*\n(Wunsch.*\n)?", LOGS[0], re.MULTILINE)
    unscored, call = LOGS[0][: LOGS[0].index("Ergebnis")], f"Tichu: ({seat})x\n"

    def called_at(place):
        return unscored[:place] + call + unscored[place:]

    in_time = read(called_at(first_play.start()))[0]
    assert in_time != POINTS[:1]
    assert read(called_at(first_play.end()))[:2] == (in_time, ["call_logged_late"])
    with pytest.raises(ValueError, match="tichu_too_late"):
        read(called_at(unscored.index("\n", first_play.end()) + 1))


@pytest.mark.parametrize(
    "extra", ["(1)Ben passt.\n(2)Cho passt.\n", "(3)Dan: Ma \nWunsch:8\n", "Tichu: (3)Dan\n"]
)
@pytest.mark.parametrize("before", ["Ergebnis", HEADING])
def test_moves_after_a_rounds_end_are_one_warning(extra, before):
    text = LOGS[0] + LOGS[1]
    place = text.index(before, 1)
    assert read(text[:place] + extra + text[place:])[:2] == (POINTS[:2], ["moves_after_end"])


@pytest.mark.parametrize("name", ["Big\u00a0Ma", "Dr Hu", "Ph", "x SA G2", "a:Ma-b", "Ma passt"])
def test_a_name_may_look_like_cards(name):
    points, warnings, [record] = read(as_log(ROUNDS[0], ("Ana", name, "Cho", "Dan")))
    assert (points, warnings, record.names[1]) == (POINTS[:1], [], name.replace("\u00a0", " "))


def test_a_card_too_many_is_not_taken_for_part_of_a_name():
    with pytest.raises(ValueError, match="log_first_eight"):
        read(LOGS[0].replace("(0)Ana ", "(0)Ana Dr ", 1))


def test_each_round_is_credited_to_who_played_it():
    [record] = read(LOGS[0] + LOGS[1].replace("Ben", "Eve") + LOGS[2].replace("Ben", "Eve", 3))[2]
    text = record.dumps()
    for each in (record, *read_games(text)):
        assert [each.names_in(round)[1] for round in (1, 2, 3)] == ["Ben", "Eve", "Ben"]
    header = json.loads(text.splitlines()[0])
    assert (header["hanpan"], header["names"]) == (1, list(NAMES))
    assert "later_names" not in read(LOGS[0] + LOGS[1])[2][0].dumps()


def spoiled(text, pattern, replacement):
    """With the first match in the second round replaced."""
    second = list(re.finditer('Gr.Tichukarten|"do": "deal"', text))[1].start()
    return text[:second] + re.sub(pattern, replacement, text[second:], count=1)


LOG = LOGS[0] + LOGS[1] + LOGS[2].replace("Ben", "Eve")
RECORD = read(LOG)[2][0].dumps()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (spoiled(LOG, r"passt\.", "passt.\nDrache an: (1)x"), "no_gift_due"),
        (spoiled(LOG, r"passt\.", "schläft"), "log_line"),
        (spoiled(RECORD, '"pass"', '"collect"'), "dealer_only"),
        (spoiled(RECORD, '"pass"', '"pass'), "not_json"),
        (spoiled(RECORD, '"hands"', '"cards"'), "missing_field"),
    ],
    ids=lambda value: value[:20],
)
def test_a_lenient_reader_keeps_the_rounds_around_a_bad_one(text, cause):
    points, warnings, [record] = read(text, lenient=True)
    assert (points, warnings) == ([POINTS[0], POINTS[2]], [cause, "round_left_out"])
    assert record.replay().points == points
    assert [record.names_in(round)[1] for round in (1, 2)] == ["Ben", "Eve"]


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(
    ("start", "line", "end", "causes"),
    [
        ("", "a\n", "", "no_game_in_file"),
        ("", "\r", "", "no_game_in_file"),
        ("", "a\n", HEADING, "too_many_strays"),
        ("", "a\n", HEADER, "too_many_strays"),
        (HEADING, "a\n", "", "round_too_long"),
        (HEADING, "(0)a passt.\n", "", "round_too_long log_incomplete"),
        (HEADER, "a\n", "", "round_too_long not_json"),
        (HEADER, '{"seat": 0, "do": "pass"}\n', "", "round_too_long round_over"),
        ("", HEADING, "", "too_many_faults"),
        ("", HEADER, "", "too_many_faults"),
        ('{"a": [', "{},", "{}]}", "text_too_long"),
    ],
)
def test_a_large_file_of_something_else_is_refused_without_being_taken_apart(
    start, line, end, causes, lenient
):
    data = (start + line * (2**21 // len(line)) + end).encode()
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=causes.replace(" ", "|")):
            list(check_games(decode(data), lenient))
        assert tracemalloc.get_traced_memory()[1] < 5 * len(data)
    finally:
        tracemalloc.stop()


def test_the_judge_gives_up_on_a_file_that_holds_no_questions(hanpan, tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.core.text.MOST_STRAY_LINES", 5)
    (tmp_path / "a").write_text("a\n" * 1000)
    outcome = hanpan("judge", "batch", tmp_path / "a")
    assert (outcome.code, len(outcome.lines)) == (2, 5)
    assert "Is this the right file?" in outcome.err
