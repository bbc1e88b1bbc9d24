"""A small network that rates the position after a play, from 0 (lost) to 1 (won by far).

Each fact adds a row of weights to one hidden layer, and each stage of the game reads that layer its own way.
"""

import math
from ctypes import Structure, c_float, c_int32

from hanpan.kernels.declare import copy, float32, inner
from hanpan.parade.bots.features import FACTS, MOST_FACTS, STAGES, list_facts, stage
from hanpan.parade.bots.kernel import HAND, Game, play

WIDTH = 32


class Network(Structure):
    """The weights, and then the scratch space for rating a play."""

    _fields_ = (
        ("rows", c_float * WIDTH * FACTS),
        ("readers", c_float * WIDTH * STAGES),
        ("hidden", c_float * WIDTH),
        ("facts", c_int32 * MOST_FACTS),
        ("trial", Game),
    )


@inner
def rate_facts(network: Network, size: int, at_stage: int) -> float:
    """Rate the first `size` of `network.facts`, leaving the hidden layer in `network.hidden`."""
    rows, facts, hidden = network.rows, network.facts, network.hidden
    for unit in range(WIDTH):
        hidden[unit] = 0
    for at in range(0, size - 3, 4):  # four rows a pass, to spare the hidden layer's loads and stores
        a, b, c, d = rows[facts[at]], rows[facts[at + 1]], rows[facts[at + 2]], rows[facts[at + 3]]
        for unit in range(WIDTH):
            hidden[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    for at in range(size & ~3, size):
        row = rows[facts[at]]
        for unit in range(WIDTH):
            hidden[unit] += row[unit]
    reader = network.readers[at_stage]
    even = odd = float32(0)  # two sums, so that neither waits for the other
    for unit in range(0, WIDTH, 2):
        even += max(hidden[unit], float32(0)) * reader[unit]
        odd += max(hidden[unit + 1], float32(0)) * reader[unit + 1]
    return 1 / (1 + math.exp(-even - odd))


@inner
def rate_play(network: Network, game: Game, place: int) -> float:
    """Rate one card of the seat on turn."""
    after = network.trial
    copy(after, game)
    play(after, place)
    return rate_facts(network, list_facts(after, game.turn, network.facts), stage(after, game.turn))


@inner
def best_play(network: Network, game: Game) -> tuple[int, float]:
    """The place of the card that the network would play, and its rating."""
    best, best_rating = 0, -1.0
    for place in range(HAND):
        rating = rate_play(network, game, place)
        if rating > best_rating:
            best, best_rating = place, rating
    return best, best_rating
