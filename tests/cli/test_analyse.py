import pytest

from tests.support.coach import JUNK, casual_parade, hurry, rash_grand


@pytest.fixture
def file(tmp_path, monkeypatch):
    hurry(monkeypatch)
    (tmp_path / "game.jsonl").write_text(casual_parade().dumps() + rash_grand().dumps(), "utf-8")
    return tmp_path / "game.jsonl"


def test_a_records_move_has_the_figures_that_the_review_gives_it(hanpan, file):
    mistake = hanpan("review", file, "--seat", 0, "--round", 2, "--json").lines[0]
    best, played = hanpan(
        "analyse", "--seat", 0, file, "--round", 2, "--move", mistake["move"], "--json"
    ).lines
    assert (best["move"], played["move"], played["played"]) == (mistake["better"], mistake["played"], True)
    assert best["value"] - played["value"] == pytest.approx(mistake["loss"], abs=0.11)
    assert (best["noise"], played["noise"]) == (0, mistake["noise"])


def test_a_typed_hand_gets_every_move_and_its_defaults(hanpan, file):
    lines = hanpan("analyse", "tichu", "--hand", "5 5 9 K", "--trick", "7", "--json").lines
    assert sorted(len(line["move"].get("cards", ())) for line in lines) == [0, 1, 1]
    assert [line["value"] for line in lines] == sorted((line["value"] for line in lines), reverse=True)
    assert "Nobody has called." in lines[0]["assumed"]
    text = hanpan("analyse", "tichu", "--hand", JUNK, "--lang", "ko").out
    assert "라지 티츄 안 하기" in text
    assert "기대 점수" in text
    assert (
        len(hanpan("analyse", "parade", "--hand", "k1 p2 y3 r4 g5", "--line", "b1 b2 b3", "--json").lines)
        == 5
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seat", 3, "--move", 2], "0 to 2"),
        (["--seat", 0, "--move", 0], "--move"),
        (["--seat", 0, "--move", 1], "no move"),
        (["--seat", 0, "--move", 2, "--round", 9], "1 to 2"),
        (["--seat", 0], "--move"),
    ],
)
def test_a_move_that_is_not_there_is_refused(hanpan, file, arguments, cause):
    outcome = hanpan("analyse", file, *arguments)
    assert (outcome.code, outcome.out, cause in outcome.err) == (2, "", True)


def test_an_impossible_position_is_exit_1(hanpan):
    assert hanpan("analyse", "tichu", "--hand", "2r 3r", "--phase", "grand").code == 1
