"""Sampled worlds, rollouts and preferences."""

import copy
from random import Random

import numpy as np
import pytest

from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.tichu import MAHJONG, TICHU, CallTichu, Pass, Play
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.bots.convert import to_bits, to_cards, to_position
from hanpan.tichu.bots.kernel.cards import DECK
from hanpan.tichu.bots.kernel.round import Round
from hanpan.tichu.rules.moves import can_meet
from hanpan.tichu.rules.position import position


def test_worlds_agree_with_all_that_the_seat_knows(positions):
    for state, seat in positions[::3]:
        view = state.view(seat)
        for world in Analysis(view).worlds(4, seed=0):
            hands = [to_cards(hand) for hand in world.hands]
            assert sum(world.hands) + sum(world.undealt) == DECK - to_bits(view.played)
            assert set(hands[0]) == set(view.hand)
            if view.phase in ("play", "gift"):
                assert [len(hand) for hand in hands] == [view.counts[(seat + step) % 4] for step in range(4)]
                assert all(card in hands[step] + view.played for step, card in enumerate(view.given, 1))
                holder = [step for step in range(4) if MAHJONG in state.view((seat + step) % 4).hand]
                assert all(MAHJONG in hands[step] for step in holder)


@pytest.mark.parametrize("lead", ["mahjong", "mahjong 2r 3g 4b 5s"])
def test_a_seat_that_did_not_meet_the_wish_could_not(lead):
    state = position(
        [
            "mahjong 2r 3g 4b 5s 6r 7g 9b Ar Ag Ab As phoenix dragon",
            "2g 2b 3r 3b 4r 5r 6g 7r 9r 9g Tr Jr Qr Kg",
            "2s 3s 4g 5g 6b 7b 8r 8g 8b Tg Jg Qg Kr dog",
            "4s 5b 6s 7s 8s 9s Tb Ts Jb Js Qb Qs Kb Ks",
        ]
    )
    state.apply(0, Play.of(lead, wish=8))
    state.apply(1, Pass())
    view = state.view(3)
    hands = [to_cards(world.hands[2]) for world in Analysis(view).worlds(300, seed=1)]
    assert not any(can_meet(hand, view.top, 8) for hand in hands)
    assert any(card.rank == 8 for hand in hands for card in hand) == (lead != "mahjong")


def test_a_rollout_of_the_real_hands_is_the_round_that_strong_plays(positions, monkeypatch):
    """Rollouts solve no endgame. They round the weights, so one may choose the other of two close moves."""
    monkeypatch.setattr(Analysis, "knows_all_hands", False)
    late = [(state, seat) for state, seat in positions if state.phase == "play" and state.view(seat).out]
    same = []
    for state, seat in late[::6]:
        view, rng = state.view(seat), Random(0)
        real = to_position(view)
        for step in range(4):
            other = state.view((seat + step) % 4)
            real.hands[step] = to_bits(other.hand)
            real.given[step][:] = np.roll([0, *(to_bits([card]) for card in other.given)], step).tolist()
        analysis = Analysis(view)
        monkeypatch.setattr(analysis, "worlds", lambda many, seed, real=real: (Round * 1)(real))
        [[outcome]] = analysis.rollouts([analysis.best()], 1, seed=0)
        played = copy.deepcopy(state)
        list(play_out(TICHU, played, [make_bot("tichu", "strong")] * 4, rng, rounds=1))
        result = played.view(None).rounds[0]
        first = (result.out[0] - seat) % 4
        assert outcome.first_out == first
        points = played.totals[seat % 2] - played.totals[1 - seat % 2]
        same.append(
            (outcome.points, outcome.double) == (points, result.double_win * (-1 if first % 2 else 1))
        )
    assert same.count(False) <= 1


def test_options_are_rolled_out_in_the_same_worlds(positions):
    for state, seat in positions[::29]:
        analysis = Analysis(state.view(seat))
        best = analysis.best()
        outcomes, again = analysis.rollouts([best, best], 8, seed=2)
        assert outcomes == again
        largest = max(abs(outcome.points) for outcome in outcomes)
        assert all(abs(outcome.worth - outcome.points) <= 0.15 * largest + 1 for outcome in outcomes)


def test_a_call_is_rolled_out_with_its_stake():
    state, rng = TICHU.start(), Random(4)
    for _ in play_out(TICHU, state, [make_bot("tichu", "strong")] * 4, rng):
        if state.phase == "play":
            break
    weakest = min((Analysis(state.view(seat)) for seat in range(4)), key=lambda each: each.first_chance)
    outcomes = weakest.rollouts([CallTichu(), weakest.best()], 200, seed=0)
    calling, waiting = (np.mean([outcome.points for outcome in row]) for row in outcomes)
    assert calling < waiting - 30


def test_preferences_are_legal_and_add_up(positions):
    for state, seat in positions[::2]:
        if state.phase != "grand":
            liked = Analysis(state.view(seat)).preferences(8 if state.phase == "exchange" else 512)
            assert all(option in state.legal(seat) for option, _ in liked)
            assert len({option for option, _ in liked}) == len(liked)
            assert state.phase == "exchange" or sum(chance for _, chance in liked) == pytest.approx(1)


def test_every_seat_has_a_chance_of_going_out_first_at_any_time(positions):
    sums = [sum(Analysis(state.view(seat)).first_chance for seat in range(4)) for state, _ in positions[::5]]
    assert np.mean(sums) == pytest.approx(1, abs=0.2)
