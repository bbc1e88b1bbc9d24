"""Networks compared in the kernel, over duplicate deals."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from hanpan.kernels.declare import entry
from hanpan.kernels.environment import Games
from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.kernel.round import OVER, Rounds, deal
from hanpan.tichu.bots.net.network import RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import carry_out, decide
from hanpan.tichu.bots.net.weights import SCRATCH

Team: TypeAlias = tuple[RolloutWeights, RolloutWeights]
Networks: TypeAlias = Annotated[Any, RolloutWeights]

_PART = 500  # deals that a thread takes at a time


class Margin(NamedTuple):
    points: float
    interval: float
    """Half the width of the 95% interval."""

    @classmethod
    def of(cls, leads: Sequence[float] | Any) -> "Margin":
        return cls(float(np.mean(leads)), float(1.96 * np.std(leads) / math.sqrt(len(leads))))

    def __str__(self) -> str:
        return f"{self.points:+.1f} ±{self.interval:.1f}"


def compare(ours: Team, theirs: Team, deals: int, seed: int | list[int], pool: Executor) -> Margin:
    """Our lead in points a round. Each deal is played from both sides, and every seat follows the signals."""
    # A network that fills two seats is stored once, to leave room in the processor's cache.
    distinct = list({id(network): network for network in (*ours, *theirs)}.values())
    us, them = ([distinct.index(network) for network in team] for team in (ours, theirs))
    stored = b"".join(map(bytes, distinct))

    def leads(games: Games) -> Any:
        first, second = games.copy(), games.copy()
        for dealt, even, odd in ((first, us, them), (second, them, us)):
            play_rounds(dealt, bytearray(stored), even[0], odd[0], even[1], odd[1], SCRATCH)
        return (np.diff(second["score"]) - np.diff(first["score"]))[:, 0] / 2

    parts = np.array_split(blank_rounds(deals, seed), -(-deals // _PART))
    return Margin.of(np.concatenate(list(pool.map(leads, parts))))


@entry
def play_rounds(
    games: Rounds, networks: Networks, south: int, east: int, north: int, west: int, work: Workspace
) -> None:
    """Deal and play each round. Each seat has the place of its network."""
    for i in range(len(games)):
        game = games[i]
        deal(game, work.moves)
        while game.phase != OVER:
            stake, move = decide(game, networks[(south, east, north, west)[game.actor & 3]], work)
            carry_out(game, stake, move)
