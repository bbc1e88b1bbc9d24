"""The search and the marks, on moves of known worth, seen through as much noise as Tichu has."""

from collections import Counter

import numpy as np
import pytest

from hanpan.coach.ranking import Ranking
from hanpan.core.trials import BATCH


class Coins:
    least_loss, precision, spread, search_work, most = 15, 10, 100, 60, 32
    doubt = 0

    def __init__(self, seed, moves):
        self.seed, self.moves = seed, moves

    def must_mention(self, move):
        return []

    def searched(self):
        return self.moves[:6]

    def play_out(self, move, number):
        return {"worth": move + np.random.default_rng([self.seed, move + 999, number]).normal(0, 85, BATCH)}


def rankings(*moves):
    return [Ranking(Coins(seed, list(moves))) for seed in range(200)]


@pytest.mark.parametrize(
    ("other", "mark", "least"), [(-1, "equal", 150), (-60, "mistake", 198), (60, "best", 194)]
)
def test_noise_is_not_taken_for_a_difference_nor_a_difference_for_noise(other, mark, least):
    marks = Counter(each.mark(other) for each in rankings(0, other))
    assert marks[mark] >= least
    assert mark == "mistake" or not marks["mistake"]


@pytest.mark.parametrize("gap", [5, 20, 50, 150])
def test_nine_of_ten_intervals_hold(gap):
    costs = [each.cost(-gap).gap for each in rankings(0, -gap) if each.best == 0]
    assert sum(abs(size - gap) <= 1.96 * noise for size, noise in costs) >= 0.9 * len(costs)


def test_a_chance_is_certain_only_if_it_was_in_every_world():
    class Lopsided(Coins):
        def play_out(self, move, number):
            early = number < 4
            wins = [float(place > 0) for place in range(BATCH)] if move else [float(not early)] * BATCH
            return {"worth": [move] * BATCH, "wins": wins}

    assert Ranking(Lopsided(0, [0, -500])).figure(-500, "wins") == 15 / 16


def test_work_that_is_cut_short_goes_on_to_the_same_end():
    whole, in_steps, cost = Ranking(Coins(1, [0, -10, 30])), Ranking(Coins(1, [0, -10, 30])), None
    while not cost:
        with in_steps.within(3):
            cost = in_steps.cost(-10)
    assert (in_steps.best, cost) == (whole.best, whole.cost(-10))
