from statistics import mean

import pytest

from hanpan import load_records
from hanpan.coach.findings import Decision, TurningPoint, Verdict
from hanpan.coach.review import _greatest, review_round
from hanpan.coach.rounds import played_round
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from hanpan.tichu import TICHU
from tests.support.coach import casual_parade, hurry, rash_grand


def test_a_verdict_is_the_same_however_the_hidden_cards_lay(monkeypatch):
    hurry(monkeypatch)
    records = [
        rash_grand(others) for others in (["dragon phoenix Ar Ag", "", ""], ["", "dragon phoenix Ar Ag", ""])
    ]
    one, other = (review_round(GAMES[record.game.name].coach(), record, 1, 0) for record in records)
    assert one.turning_points[0].verdict.kind == "mistake"
    assert (one.turning_points[0], one.moves[0]) == (other.turning_points[0], other.moves[0])
    us, them = records[0].replay().totals
    assert one.outcome == one.result == us - them


def test_a_parade_review_marks_every_move_and_sums_them_up():
    record = casual_parade()
    review, end = review_round(GAMES[record.game.name].coach(), record, 1, 1), record.replay()
    assert [each.seq for each in review.moves] == [n for n, move in enumerate(record.moves) if move.seat == 1]
    assert all(0 <= each.expected <= 100 for each in review.moves)
    assert all((each.cost > 0) == (each.mark in ("worse", "mistake")) for each in review.moves)
    assert review.lost == pytest.approx(sum(each.cost for each in review.moves if each.mark == "mistake"))
    assert review.accuracy == round(mean(100 * 0.5 ** (each.cost / 3) for each in review.moves)) < 100
    assert (review.result, review.outcome > 0) == (end.points[0][1], 1 in end.winners)


@pytest.mark.parametrize(
    ("sizes", "shown"),
    [([-20, -90, -30, -40], [1, 2, 3]), ([80, -20, 70, -30], [0, 1, 3]), ([30, 40, -20, 35], [1, 2, 3])],
)
def test_the_three_greatest_are_shown_and_only_one_find_displaces_a_mistake(sizes, shown):
    points = [
        TurningPoint(
            Decision(seq, None, None), Verdict("good" if size > 0 else "mistake", None, abs(size), 1, ())
        )
        for seq, size in enumerate(sizes)
    ]
    assert [point.decision.seq for point in _greatest(points)] == shown


def test_every_move_of_the_real_games_can_be_named_and_tried_out(shared):
    """The whole review of them all is `benchmarks/real_games.py`."""
    coach = GAMES[TICHU.name].coach()
    for number, file in enumerate(sorted((shared / "games").glob("*.tch"))):
        record = load_records(file)[0]
        for turn in played_round(record, 1, number % 4, coach).turns:
            shown, adviser = turn.shown(coach), coach.adviser(turn.view, turn.legal)
            phrases = [shown.scene.caption, *shown.scene.notes, shown.played.name]
            assert all(phrase.spoken(lang, "ABCD") for phrase in phrases for lang in LANGS)
            assert adviser.listed(turn.played) in adviser.moves or turn.played.do == "exchange"
            assert len(adviser.play_out(adviser.listed(turn.played), 0)["worth"]) == 16
