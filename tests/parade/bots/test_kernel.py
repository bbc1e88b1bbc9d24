"""The compiled module against the plain rules."""

from itertools import combinations
from random import Random

import numpy as np
import pytest

from hanpan import DEALER
from hanpan.bots import make_bot
from hanpan.parade import DECK, PARADE, Deal, Keep, Play
from hanpan.parade.bots.bench import random_scores
from hanpan.parade.bots.convert import to_codes
from hanpan.parade.bots.kernel import NOT_ENDING, new_game
from hanpan.parade.bots.probes import casual_choice, finish_game, make_play
from hanpan.parade.env import ParadeEngine
from hanpan.parade.env_kernel import deal_all
from tests.support.parade import to_card

TABLES = [(2, True), (2, False), (3, True), (4, True), (5, True), (6, True)]


def hand_of(game, seat, size=5):
    return [to_card(code) for code in game.hands[seat][:size]]


def line_of(game):
    return tuple(to_card(game.slots[slot]) for slot in range(63, -1, -1) if game.line >> slot & 1)


def dealt_alike(game, players, lead):
    deal_all(game, True)
    hands = tuple(tuple(hand_of(game, seat)) for seat in range(players))
    pile = tuple(map(to_card, game.pile[: game.pile_size][::-1]))
    state = PARADE.start(players, two_player_lead=lead)
    state.apply(DEALER, Deal(hands, line_of(game), pile, int(game.turn)))
    return state


@pytest.mark.parametrize(("players", "lead"), TABLES)
def test_whole_games_have_the_same_moves_and_scores(players, lead):
    rng, casual, endings = Random(players), make_bot("parade", "casual"), set()
    for _ in range(40):
        game = new_game(players, rng.getrandbits(64), lead)
        state, carelessness = dealt_alike(game, players, lead), rng.random()
        while state.phase == "play":
            (seat,) = state.waiting
            hand, view, legal = hand_of(game, seat), state.view(seat), state.legal(seat)
            assert (game.turn, line_of(game), set(map(Play, hand))) == (seat, view.line, set(legal))
            assert game.last_turns == (view.last_turns or NOT_ENDING)
            assert Play(hand[casual_choice(game, seat)]) == casual.act(view, legal)
            place = rng.randrange(5) if rng.random() < carelessness else casual_choice(game, seat)
            make_play(game, place)
            state.apply(seat, Play(hand[place]))
        assert game.last_turns == 0
        endings.add(game.pile_size == 0)

        pairs = 0
        for seat in range(players):
            view = state.view(seat)
            assert set(hand_of(game, seat, 4)) == set(view.hand)
            game.hands[seat][:4] = to_codes(view.hand)  # in one order, so that ties break alike
            keeps = [Keep(pair) for pair in combinations(view.hand, 2)]
            assert keeps[casual_choice(game, seat)] == casual.act(view, state.legal(seat))
            pair = rng.randrange(6)
            pairs |= pair << 3 * seat
            state.apply(seat, keeps[pair])
        wins = np.zeros(players)
        finish_game(game, pairs, wins)
        assert tuple(game.scores[:players]) == state.points[0]
        shares = [(seat in state.winners) / len(state.winners) for seat in range(players)]
        assert wins.tolist() == shares
    assert endings == {True, False} or players == 2


def test_every_card_is_as_likely_as_any_other_to_be_dealt_first():
    games = ParadeEngine(4).new(66 * 100, seed=0)
    counts = np.array([np.sum(games["hands"][:, 0, 0] == code) for code in to_codes(DECK)])
    assert np.sum((counts - 100) ** 2 / 100) < 106  # chi-squared with 65 degrees of freedom, at 99.9%


def test_random_games_are_whole_and_follow_their_seed():
    scores = random_scores(101, seats=5, seed=1)
    assert 15 < np.mean(scores) < 35
    assert random_scores(101, seats=5, seed=1) == scores != random_scores(101, seats=5, seed=2)
