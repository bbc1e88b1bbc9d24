"""A small network that rates the position after a play, from 0 (lost) to 1 (won by far).

Each fact adds a row of weights to its colour's layer, or to the table's. The colours' layers are rectified
and added to the table's, and each stage of the game reads the result its own way.
"""

import math
from ctypes import Structure, c_float

from hanpan.kernels.declare import add_rows, copy, float32, inner
from hanpan.parade.bots.features import FACTS, STAGES, TABLE, Facts, list_facts, stage
from hanpan.parade.bots.kernel import HAND, Game, play

WIDTH = 32


class Network(Structure):
    """The weights, and then the scratch space for rating a play."""

    _fields_ = (
        ("rows", c_float * WIDTH * FACTS),
        ("readers", c_float * WIDTH * STAGES),
        ("layers", c_float * WIDTH * (TABLE + 1)),
        ("facts", Facts),
        ("trial", Game),
    )


@inner
def rate_facts(network: Network, facts: Facts, at_stage: int) -> float:
    """Rate a position, leaving the layers' values in `network.layers`."""
    hidden = network.layers[TABLE]
    for group in range(TABLE + 1):
        add_rows(network.rows, facts.rows[group], facts.sizes[group], network.layers[group])
    for unit in range(WIDTH):
        total = hidden[unit]
        for colour in range(TABLE):
            total += max(network.layers[colour, unit], float32(0))
        hidden[unit] = total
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
    list_facts(after, game.turn, network.facts)
    return rate_facts(network, network.facts, stage(after, game.turn))


@inner
def best_play(network: Network, game: Game) -> tuple[int, float]:
    """The place of the card that the network would play, and its rating."""
    best, best_rating = 0, -1.0
    for place in range(HAND):
        rating = rate_play(network, game, place)
        if rating > best_rating:
            best, best_rating = place, rating
    return best, best_rating
