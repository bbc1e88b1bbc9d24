"""A hint, a review and the board have one opinion of a position, from what its seat knows alone."""

from dataclasses import replace
from random import Random

import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.coach.board import board, compare
from hanpan.coach.ranking import ranking_of
from hanpan.coach.review import judge
from hanpan.coach.rounds import Turn, read_option
from hanpan.core.words import LANGS
from hanpan.games import GAMES
from tests.support import parade_facts, tichu_facts
from tests.support.coach import forget, hurry
from tests.support.play import reshuffled

CHECKS = {"tichu": tichu_facts, "parade": parade_facts}


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch):
    """More noise gives more room to disagree."""
    hurry(monkeypatch)
    monkeypatch.setattr("hanpan.tichu.coach.adviser.MOST_WORK", 3840)


def seeded_position(game, number):
    """Of a round among strong bots, for a seat on turn or with a bomb or a call to make."""
    spec, rng = GAMES[game].game, Random(f"{game} {number}")
    state, bot = spec.start(spec.players[number % len(spec.players)]), make_bot(game, "strong", rng)
    for _ in range(1 + rng.randrange(70 if game == "tichu" else 30)):
        seat = state.waiting[0]
        state.apply(
            seat,
            spec.dealer_move(state, rng) if seat == DEALER else bot.act(state.view(seat), state.legal(seat)),
        )
        if state.points:
            return seeded_position(game, number + 10_000)
    seats = [seat for seat in range(state.players) if len(state.legal(seat)) > (seat in state.waiting)]
    waiting = [seat for seat in seats if seat in state.waiting]
    if not waiting:
        return seeded_position(game, number + 10_000)
    return state, rng.choice(seats if number % 8 == 0 else waiting), rng


def check_position(game, number):
    """Each is worked out afresh, and the board in small steps on a table whose hidden cards lie otherwise."""
    (state, seat, rng), spec = seeded_position(game, number), GAMES[game]
    coach, view, legal = spec.coach(), state.view(seat), state.legal(seat)
    forget()
    hint = compare(coach, view, legal)
    played = rng.choice(
        [*legal[:: len(legal) // 40 + 1], read_option(spec.game, state, seat, hint.move.move.action)]
    )
    forget()
    judged = judge(coach, Turn(0, view, legal, played))
    forget()
    twin, steps = reshuffled(state, seat, rng), []
    while not steps or not steps[-1].done:
        steps.append(board(coach, twin.view(seat), twin.legal(seat), played=[played], steps=len(steps)))
    rows = [replace(each, played=False) for each in steps[-1].moves]
    [own] = [each for each in steps[-1].moves if each.played]

    assert rows[0] == hint.move
    assert [each.figures.value for each in rows] == sorted(
        (each.figures.value for each in rows), reverse=True
    )
    assert all(replace(each, played=False) in rows for step in steps for each in step.moves if each.mark)
    if hint.other:
        assert hint.other in rows
        assert hint.lead == (None if hint.other.mark == "equal" else hint.other.figures.cost)
    assert judged.move.mark == own.mark
    assert judged.move.cost == (own.figures.cost if own.mark in ("worse", "mistake") else 0)
    if own.mark == "mistake":
        verdict = judged.point.verdict
        assert (verdict.other, verdict.why) == (hint.move.move, steps[-1].comparison.reason.in_full)

    for comparison in (hint, steps[-1].comparison):
        pair = [comparison.move, comparison.other or comparison.move][
            :: -1 if (comparison.lead or 0) < 0 else 1
        ]
        move, other = (read_option(spec.game, state, seat, each.move.action) for each in pair)
        changes = comparison.other and ranking_of(coach, view, legal).contrast(move, other).changes
        for fact in filter(None, (comparison.reason.fact, *comparison.reason.admissions)):
            assert CHECKS[game].is_true(fact, state, seat, move, other, changes), (number, fact)
        phrases = [*comparison.reason.in_full, *filter(None, [comparison.reason.aim])]
        assert all(phrase.spoken(lang, "ABCDEF") for phrase in phrases for lang in LANGS)


@pytest.mark.parametrize("game", GAMES)
def test_hint_review_and_board_agree(game):
    for number in (*range(12), 48):  # In Tichu's 48, the best exchange is not the network's first.
        check_position(game, number)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hundred", range(5))
def test_they_agree_on_a_thousand_positions(game, hundred):
    for number in range(100 * hundred, 100 * hundred + 100):
        check_position(game, number)
