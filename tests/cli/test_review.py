import pytest

from tests.support.coach import casual_parade, hurry, rash_grand


@pytest.fixture
def parade_file(tmp_path):
    """Two games, and a third that is cut short."""
    text = casual_parade().dumps()
    file = tmp_path / "games.jsonl"
    file.write_text(text + text + "".join(text.splitlines(keepends=True)[:5]), "utf-8")
    return file


def test_a_line_for_each_turning_point(hanpan, tmp_path, monkeypatch):
    hurry(monkeypatch)
    file = tmp_path / "game.jsonl"
    file.write_text(rash_grand().dumps(), "utf-8")
    outcome = hanpan("review", file, "--seat", 0, "--json", "--lang", "ko")
    first = outcome.lines[0]
    assert (outcome.code, outcome.err) == (0, "")
    assert (first["round"], first["kind"], first["move"]) == (1, "mistake", 2)
    assert (first["played"], first["better"]) == ({"do": "call_grand"}, {"do": "no_grand"})
    assert first["loss"] > 3 * first["noise"] > 0
    assert "성공할 확률" in first["why"]
    assert len(outcome.lines) <= 3


def test_rounds_are_counted_through_the_file_and_a_cut_one_is_a_warning(hanpan, parade_file):
    outcome = hanpan("review", parade_file, "--seat", 1, "--round", 2)
    assert outcome.code == 0
    assert outcome.out.startswith(f"Round 2: score {casual_parade().replay().points[0][1]} · Accuracy ")
    assert "Round 1" not in outcome.out
    assert str(parade_file) in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seat", 3], "0 to 2"),
        (["--seat", -1], "0 to 2"),
        (["--seat", 0, "--round", 3], "1 to 2"),
        (["--seat", 0, "--round", 0], "1 to 2"),
        ([], "--seat"),
    ],
)
def test_a_seat_or_round_that_is_not_there_is_refused(hanpan, parade_file, arguments, cause):
    outcome = hanpan("review", parade_file, *arguments)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_an_illegal_move_is_exit_1_and_an_unreadable_file_exit_2(hanpan, tmp_path):
    lines, file = casual_parade().dumps().splitlines(keepends=True), tmp_path / "game.jsonl"
    file.write_text("".join(lines[:3] + lines[2:]), "utf-8")
    outcome = hanpan("review", file, "--seat", 0)
    assert (outcome.code, f"{file}:4" in outcome.err) == (1, True)
    assert hanpan("review", tmp_path / "missing", "--seat", 0).code == 2
