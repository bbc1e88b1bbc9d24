"""Rounds as a NumPy array, for the environments and for training."""

import numpy as np

from hanpan.kernels.environment import Games
from hanpan.tichu.bots.kernel.round import OVER, Round

_ROUND = np.dtype(Round)


def blank_rounds(many: int, seed: int | list[int] = 0) -> Games:
    """Rounds not yet dealt, at 0 to 0 in a match to 1000, each with a random stream of its own."""
    games = np.zeros(many, _ROUND)
    games["target"] = 1000
    games["phase"] = OVER
    games["random"] = np.random.default_rng(seed).integers(1 << 64, size=many, dtype=np.uint64)
    return games
