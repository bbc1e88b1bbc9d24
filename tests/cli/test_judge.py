import io
import json
import sys
from pathlib import Path

import pytest

from hanpan import tichu
from hanpan.judge import judge_line

CASES = Path(__file__).parents[1] / "cases"


def ask(**question):
    return json.loads(json.dumps(judge_line(json.dumps({"game": "tichu"} | question), "en")))


def check_cases(hanpan, tmp_path, path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    questions = tmp_path / "questions.jsonl"
    questions.write_text("".join(json.dumps(case["ask"]) + "\n" for case in cases))
    outcome = hanpan("judge", "batch", questions, "--lang", "ko")
    assert outcome.code == 0
    for case, answer in zip(cases, outcome.lines, strict=True):
        assert {field: answer.get(field) for field in case["expect"]} == case["expect"], case
        assert answer["message"]
        assert answer.get("legal", True) or answer["reason"]
    return len(cases)


@pytest.mark.parametrize("name", ["tichu", "parade"])
def test_every_case(hanpan, tmp_path, name):
    assert check_cases(hanpan, tmp_path, CASES / f"{name}.jsonl") > 10


def test_the_rounds_of_a_real_score_pad(hanpan, tmp_path, shared):
    assert check_cases(hanpan, tmp_path, shared / "cases" / "tichu-pad-rounds.jsonl") == 400


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_line_that_cannot_be_read_is_answered_and_so_are_the_rest(hanpan, monkeypatch, encoding):
    good = '{"game": "퍼레이드", "line": "초록 0 빨강 9", "play": "파랑 1"}'
    text = "\r\n".join([good, "{oops", "", "[1]", '{"game": "go"}', "[" * 100_000, good])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding))))
    outcome = hanpan("judge", "batch", "-")
    assert outcome.code == 2
    assert [answer.get("taken") or (answer["line"], answer["reason"]) for answer in outcome.lines] == [
        "g0",
        (2, "not_json"),
        (4, "not_an_object"),
        (5, "unknown_game"),
        (6, "not_json"),
        "g0",
    ]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ({"hand": "5 5 6 6 K", "trick": ["3 3 4 4"], "play": "5 5 6 6"}, {"kind": "pair_run", "rank": 6}),
        ({"hand": "5r 5g Ks", "play": "5 5"}, {"kind": "pair"}),
        ({"hand": "5 5 K", "play": "5s 5b"}, {"kind": "pair"}),
        ({"hand": "5 K", "play": "5 5"}, {"reason": "not_in_hand"}),
        ({"hand": "9 9", "trick": ["9 9"], "play": "9 9"}, {"reason": "too_low"}),
        ({"play": "3 4 5 6 7"}, {"kind": "straight"}),
        ({"play": "2 6 T 3 4 5 7 8 9"}, {"kind": "straight"}),
        ({"hand": "3r 4r 5r 6r 7r", "play": "3 4 5 6 7"}, {"kind": "bomb"}),
        ({"trick": ["K"], "play": "3 4 5 6 7"}, {"reason": "suits_matter"}),
        ({"hand": "6 7 8 9 T", "trick": ["K"], "play": "pass", "wish": 8}, {"reason": "suits_matter"}),
        ({"play": "7 7 7 7", "trick": ["용"], "on_turn": False}, {"kind": "bomb"}),
        ({"play": "7 7 7 7 7"}, {"reason": "five_of_a_rank"}),
        (
            {"hand": "Qr 2r", "trick": ["참새", "pass"], "play": "패스", "wish": "q"},
            {"reason": "wish_unmet", "meets_wish": "Qr"},
        ),
        ({"trick": ["J J A A phoenix=J"], "play": "Q Q Q 2 2"}, {"legal": True}),
        ({"trick": ["J J A A phoenix"], "play": "Q Q Q 2 2"}, {"reason": "too_low"}),
        ({"trick": ["J J A A phoenix", "Q Q Q 2 2"], "play": "K K K 3 3"}, {"legal": True}),
        ({"trick": ["dog"], "play": "7 7 7 7"}, {"reason": "dog_ends_trick"}),
        ({"hand": "3 8", "trick": ["dog"], "play": "8", "wish": 8}, {"legal": True, "leads": True}),
        ({"hand": "3 8", "trick": ["dog"], "play": "3", "wish": 8}, {"reason": "wish_unmet"}),
        (
            {"hand": "7 7 7 7", "trick": ["dog"], "play": "7 7 7 7", "on_turn": False},
            {"reason": "dog_ends_trick"},
        ),
        (
            {"hand": "5r 6 7 8 9g", "trick": ["4 5 6 7 8"], "play": "pass", "wish": 8},
            {"legal": True, "wish_met": True},
        ),
        (
            {"hand": "2r 3 4 5 6g", "trick": ["1 2 3 4 5"], "play": "pass", "wish": 5},
            {"reason": "wish_unmet"},
        ),
        ({"play": "5 6 7 8 phoenix"}, {"phoenix": 9, "readings": [9, 4]}),
        ({"trick": ["4 5 6 7 8"], "play": "5 6 7 8 phoenix"}, {"phoenix": 9, "readings": None}),
        ({"trick": ["J J A A phoenix"], "play": "Q Q Q 2 2"}, {"assumes": "higher_reading"}),
        ({"trick": ["phoenix"], "play": "5"}, {"legal": True, "assumes": "phoenix_led"}),
        ({"trick": ["phoenix"], "play": "dragon"}, {"legal": True, "assumes": None}),
        ({"trick": ["K", "3"], "play": "A"}, {"reason": "impossible_trick"}),
        ({"hand": "Kr", "trick": ["Kr"], "play": "pass"}, {"reason": "card_twice"}),
        ({"hand": ["5r", "5g"], "play": ["5r", "5g"]}, {"kind": "pair"}),
        ({"play": "pass"}, {"reason": "missing_field"}),
        ({"play": "5", "on_turn": "no"}, {"reason": "field_type"}),
        ({"card_points": [100]}, {"reason": "field_length"}),
        ({"card_points": [50, 50], "calls": [50, 0, 0, 0], "first": 0}, {"reason": "bad_stake"}),
        ({"card_points": [50, 50], "first": 4}, {"reason": "no_such_seat"}),
        ({"game": "parade", "line": "g3 g4", "play": "g3"}, {"reason": "card_twice"}),
        ({"game": "parade", "collections": ["g3"]}, {"reason": "player_count"}),
        ({"game": "parade", "collections": ["", "g3"]}, {"scores": [0, 3]}),
        (
            {"game": "parade", "collections": ["r9 r8", "r1"], "options": {"two_player_lead": False}},
            {"scores": [2, 1]},
        ),
    ],
)
def test_questions_as_people_ask_them(question, expected):
    answer = ask(**question)
    assert {field: answer.get(field) for field in expected} == expected


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["tichu", "9", "9", "--trick", "7 7"], 0, "Yes, the pair of 9s beats the pair of 7s."),
        (
            ["tichu", "pass", "--hand", "8 K", "--trick", "mahjong", "--wish", "8"],
            1,
            "No. There is a wish for an 8",
        ),
        (["tichu", "--lang", "ko", "9", "--trick", "K"], 1, "안 돼요. K 싱글보다 높아야"),
        (
            ["tichu", "--points", "-25", "125", "--calls", "100", "0", "0", "0", "--first", "0"],
            0,
            "75 to 125",
        ),
        (["parade", "g3", "--line", "b5 g0 g7 r3 b7 r1 g4"], 0, "green 7 (same colour), red 3 (3 or less)"),
        (
            ["parade", "--collection", "r9 r8 r7", "--collection", "r5"],
            0,
            "Player 1: 3 points from 3 cards, wins.",
        ),
        (
            ["tichu", "pass", "--hand", "3 8", "--trick", "dog", "--wish", "8"],
            1,
            "cannot pass. There is a wish for an 8",
        ),
        (["tichu", "pass", "--hand", "4 4 4 4 8", "--trick", "5", "--wish", "8"], 1, "may throw a bomb"),
        (["tichu", "pass", "--hand", "8 8 8 8", "--trick", "K", "--wish", "8"], 1, "you must bomb"),
        (["tichu", "피닉스"], 0, "Phoenix"),
        (["tichu", "Zz"], 2, "“zz” is not a card"),
        (["tichu"], 2, "name the cards to play"),
        (["parade", "g3"], 2, "give --line"),
    ],
)
def test_people_get_sentences(hanpan, arguments, code, words):
    outcome = hanpan("judge", *arguments)
    assert outcome.code == code
    assert words in (outcome.err if code == 2 else outcome.out)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("mahjong", "Mah Jong, 참새, 새, 마작, bird, sparrow"),
        ("dog", "Dog, 개, 강아지, 하운드, hound"),
        ("dragon", "Dragon, 용, 드래곤"),
        ("phoenix", "Phoenix, 봉황, 봉, 불사조, 피닉스, 조커, joker"),
        ("5g", "옥 5, 반지 5, jade 5, green 5"),
    ],
)
def test_every_name_of_a_card(card, words):
    assert tichu.cards(words) == (card,) * len(words.split(","))
