"""Whole random games, many at once."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import Ints, entry
from hanpan.parade.bots.kernel import (
    HAND,
    PAIRS,
    Games,
    below,
    count_scores,
    deal,
    keep,
    new_games,
    play,
)


def random_games(many: int, seats: int = 4, seed: int = 0, threads: int = 1) -> Ints:
    """The scores, (many, seats), of whole games played at random, the same for any number of threads."""
    seeds = np.random.default_rng(seed).integers(1 << 64, size=many, dtype=np.uint64)
    scores = np.zeros((many, seats), np.int64)

    def play_part(part: NDArray[np.uint64], out: Ints) -> None:
        _random_games(new_games(1, seats, 0), part, out)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(play_part, np.array_split(seeds, threads), np.array_split(scores, threads)))
    return scores


@entry
def _random_games(games: Games, seeds: NDArray[np.uint64], scores: Ints) -> None:
    game = games[0]
    for at in range(len(seeds)):
        game.random = seeds[at]
        deal(game)
        while game.last_turns != 0:
            play(game, below(game, HAND))
        for seat in range(game.seats):
            keep(game, seat, below(game, len(PAIRS)))
        count_scores(game)
        for seat in range(game.seats):
            scores[at, seat] = game.scores[seat]
