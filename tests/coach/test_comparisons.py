"""Two moves are compared with their own cards, at the same point, and exactly where that can be."""

from collections import OrderedDict
from random import Random

import pytest

from hanpan import DEALER, parade
from hanpan.bots import make_bot
from hanpan.coach.board import board, compare
from hanpan.coach.ranking import ranking_of
from hanpan.core.fields import Fields
from hanpan.games import GAMES
from hanpan.tichu import CallTichu
from tests.support.tichu import play
from tests.tichu.bots.test_endgame import after, endgames, lead

COACH = GAMES["tichu"].coach()


def typed(game="tichu", **asked):
    coach = GAMES[game].coach()
    posed = coach.posed(Fields(asked))
    return coach, posed.view, posed.legal


def said(comparison):
    return [phrase.id.removeprefix("why-") for phrase in comparison.reason.in_full]


@pytest.mark.parametrize(("game", "phase"), [("tichu", "exchange"), ("parade", "keep")])
def test_the_analysis_stays_while_the_others_choose(game, phase):
    rng, spec = Random(1), GAMES[game]
    state, bot = spec.game.start(4), make_bot(game, "casual", rng)
    while state.phase != phase:
        seat = state.waiting[0]
        is_dealer = seat == DEALER
        state.apply(
            seat,
            spec.game.dealer_move(state, rng) if is_dealer else bot.act(state.view(seat), state.legal(seat)),
        )
    before = ranking_of(spec.coach(), state.view(0), state.legal(0))
    for seat in (1, 2, 3):
        state.apply(
            seat, bot.act(state.view(seat), [each for each in state.legal(seat) if each != CallTichu()])
        )
    assert ranking_of(spec.coach(), state.view(0), state.legal(0)) is before


@pytest.mark.parametrize(("trick", "selected"), [(["6g"], "7r"), (["6g"], "7g"), ([], "3r 4r 5r 6r 7r")])
def test_selected_cards_keep_their_suits_where_a_bomb_depends_on_them(trick, selected):
    coach, view, legal = typed(hand="3r 4r 5r 6r 7r 7g Ks", trick=trick)
    assert coach.adviser(view, legal).made_of(selected.split())[0].cards == play(selected).cards


def test_a_solved_ending_has_the_points_of_the_best_play_and_no_others():
    checked = 0
    for state, view in endgames("random", 25):
        if sum(view.counts) <= 6 and not view.wish and "mahjong" not in view.hand:
            ranking = ranking_of(COACH, view, state.legal(view.seat))
            figures = {
                move: [ranking.figure(move, measure) for measure in ("points", "cards")]
                for move in ranking.adviser.moves
            }
            for move, (points, _) in figures.items():
                assert points == (-1) ** view.seat * lead(after(state, view.seat, move))
            assert len({points - cards for points, cards in figures.values()}) == 1
            checked += 1
    assert checked > 10


def test_an_ending_that_is_too_long_to_solve_is_not_shown_as_certain(monkeypatch):
    monkeypatch.setattr("hanpan.tichu.bots.analysis._ENDGAME_STEPS", 0)
    state, view = next(each for each in endgames("random", 10) if min(filter(None, each[1].counts)) > 3)
    monkeypatch.setattr("hanpan.coach.ranking._latest", OrderedDict())
    found = board(COACH, view, state.legal(view.seat))
    assert all(each.figures.noise >= 40 for each in found.moves[1:])


def test_a_move_that_breaks_a_bomb_is_not_said_to_keep_it():
    asked = typed(hand="5r 5g 5b 5s 9r 9g 9b 9s", phase="play")
    comparison = compare(*asked, [play("9r 9g")])
    assert comparison.other
    assert comparison.lead is not None or "keeps-bomb-whole" not in said(comparison)


def test_a_blunder_does_not_stand_for_not_calling():
    coach, view, legal = typed(hand="2r 3r 5g 6b 8s 9r 9g 9b 9s Jr Jg Qr Kg Kb", trick=["3g"])
    with_blunder = compare(coach, view, legal, [CallTichu()], [play("9r")])
    assert "call-even" not in said(with_blunder)
    assert "call-pays" not in said(with_blunder)
    assert said(compare(coach, view, legal, [CallTichu()]))[0] == "call-loses"


def test_only_the_likeliest_plays_of_the_mah_jong_are_listed_with_every_wish():
    coach, view, legal = typed(hand="mahjong phoenix 2r 3g 4b 5s 6r 7g 8b 9s Tr Jg Qb Ks", phase="play")
    moves = coach.adviser(view, legal).moves
    assert 26 <= sum(bool(getattr(move, "wish", None)) for move in moves) < 130


def test_a_final_score_is_not_set_beside_one_from_the_middle_of_a_game():
    known = {"line": "y10 k6 y9 b7 r6 b6 g2 g5 p10 p5 k9", "hand": "k4 p7 g1 g10 b0"}
    known["collections"] = ["k5 p2 y0 r4 r5 b5", "k8 p8 y8 r1 g6 g9"]
    comparison = compare(*typed("parade", **known), *([parade.Play(card)] for card in parade.cards("g1 g10")))
    assert not {"own-score", "rivals-scores", "less-in-colour", "more-in-colour"} & set(said(comparison))
    assert board(*typed("parade", **known, pile=1), steps=0).headings[1].name.id == "heading-own-final"
