"""The last two seats' play, against a plain search of every line."""

import copy
from random import Random

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import MAHJONG, TICHU
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.rules.position import position


def after(state, seat, action):
    state = copy.deepcopy(state)
    state.apply(seat, action)
    return state


def lead(state):
    """Team 0's, when both sides play their best."""
    if state.points:
        return state.points[0][0] - state.points[0][1]
    seat = state.waiting[0]
    if seat == DEALER:
        return lead(after(state, seat, TICHU.dealer_move(state, Random(0))))
    return (min if seat % 2 else max)(lead(after(state, seat, action)) for action in state.legal(seat))


def endgames(level, deals):
    """The positions in which one of the last two seats has a choice."""
    rng = Random(1)
    for _ in range(deals):
        state = TICHU.start()
        for _ in play_out(TICHU, state, [make_bot("tichu", level, rng)] * 4, rng, rounds=1):
            view = state.view(None)
            if len(view.out) == 2 and view.phase == "play" and len(state.legal(view.waiting[0])) > 1:
                yield state, state.view(view.waiting[0])


def test_the_move_is_one_that_scores_the_most():
    choices_that_matter = 0
    for state, view in endgames("random", 40):
        if sum(view.counts) <= 6 and MAHJONG not in view.hand:
            analysis, best = Analysis(view), min if view.seat % 2 else max
            leads = [lead(after(state, view.seat, action)) for action in state.legal(view.seat)]
            assert analysis.is_solved
            assert lead(after(state, view.seat, analysis.best())) == best(leads)
            choices_that_matter += len(set(leads)) > 1
    assert choices_that_matter > 10


def test_a_position_with_cards_left_out_is_not_taken_for_known():
    analysis = Analysis(position(["5r 9g Kb", "Tr Ag", "", ""]).view(0))
    assert not analysis.is_solved
    assert analysis.best() == analysis.preferences()[0][0]


def test_a_search_that_runs_out_of_steps_is_left_to_the_network(monkeypatch):
    monkeypatch.setattr("hanpan.tichu.bots.analysis._ENDGAME_STEPS", 2)
    long = [view for _, view in endgames("random", 10) if min(filter(None, view.counts)) > 3]
    assert long
    assert not any(Analysis(view).is_solved for view in long)
