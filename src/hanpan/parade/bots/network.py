"""A small network that rates the position after a play, from 0 (lost) to 1 (won by far).

Each fact adds a row of weights to one hidden layer, and each stage of the game reads that layer its own way.
"""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file

from hanpan.kernels.declare import inner
from hanpan.parade.bots.features import FACTS, MOST_FACTS, STAGES, list_facts, stage
from hanpan.parade.bots.kernel import GAME, HAND, Game, Games, play

WIDTH = 32
FORMAT = "hanpan-parade-1"
SHIPPED = Path(__file__).with_name("weights.safetensors")

Floats = NDArray[np.float32]


class Network(NamedTuple):
    """The weights, and room to think in: one for each thread."""

    rows: Floats  # FACTS x WIDTH
    readers: Floats  # STAGES x WIDTH
    facts: NDArray[np.int32]
    hidden: Floats
    trial: Games


def network_from(rows: Floats, readers: Floats) -> Network:
    room = np.zeros(MOST_FACTS, np.int32), np.zeros(WIDTH, np.float32), np.zeros(1, GAME)
    return Network(rows, readers, *room)


def save_weights(tables: Mapping[str, Network], path: Path, notes: Mapping[str, str]) -> None:
    halves = {name: np.vstack([each.rows, each.readers]).astype(np.float16) for name, each in tables.items()}
    save_file(halves, path, metadata={"format": FORMAT, **notes})


def load_weights(path: Path) -> tuple[dict[str, Network], dict[str, str]]:
    """The network for each kind of table, and the notes saved with them."""
    with safe_open(path, "numpy") as file:
        notes = file.metadata() or {}
        tables = {name: file.get_tensor(name).astype(np.float32) for name in list(file.keys())}
    if notes.get("format") != FORMAT or any(
        each.shape != (FACTS + STAGES, WIDTH) for each in tables.values()
    ):
        raise ValueError(f"{path} is not in the format {FORMAT}")
    return {name: network_from(each[:FACTS], each[FACTS:]) for name, each in tables.items()}, notes


def table_name(seats: int, two_player_lead: bool) -> str:
    return "2-no-lead" if seats == 2 and not two_player_lead else str(seats)


@cache
def _shipped() -> dict[str, Network]:
    return load_weights(SHIPPED)[0]


def shipped_network(seats: int, two_player_lead: bool) -> Network:
    shared = _shipped()[table_name(seats, two_player_lead)]
    return network_from(shared.rows, shared.readers)


def untrained(seed: int) -> Network:
    random = np.random.default_rng(seed)
    rows = random.normal(0, 0.03, (FACTS, WIDTH)).astype(np.float32)
    readers = np.tile(random.normal(0, 0.2, WIDTH).astype(np.float32), (STAGES, 1))
    return network_from(rows, readers)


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
    even = odd = np.float32(0)  # two sums, so that neither waits for the other
    for unit in range(0, WIDTH, 2):
        even += max(hidden[unit], np.float32(0)) * reader[unit]
        odd += max(hidden[unit + 1], np.float32(0)) * reader[unit + 1]
    return 1 / (1 + math.exp(-even - odd))


@inner
def rate_play(network: Network, game: Game, place: int) -> float:
    """Rate one card of the seat on turn."""
    network.trial[0] = game
    after = network.trial[0]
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
