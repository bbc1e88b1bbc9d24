"""Many rounds at once: the kernel's face toward Python."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import Ints, entry
from hanpan.tichu.bots.kernel.plays import MAX_MOVES
from hanpan.tichu.bots.kernel.round import GRAND, OFFER, OVER, ROUND, deal, draw, list_moves, step

Rounds: TypeAlias = NDArray[Any]


def blank_rounds(many: int, seed: int | list[int] = 0) -> Rounds:
    """Rounds not yet dealt, at 0 to 0 in a match to 1000, each with a random stream of its own."""
    games = np.zeros(many, ROUND)
    games["target"] = 1000
    games["phase"] = OVER
    games["random"] = np.random.default_rng(seed).integers(1 << 64, size=many, dtype=np.uint64)
    return games


def move_buffer() -> Ints:
    return np.zeros(MAX_MOVES, np.int64)


def random_rounds(many: int, seed: int = 0, threads: int = 1) -> Ints:
    """The scores, (many, 2), of whole rounds in which each turn picks evenly among its legal moves.

    Nobody calls or bombs out of turn. The result is the same for any number of threads.
    """
    seeds = np.random.default_rng(seed).integers(1 << 64, size=many, dtype=np.uint64)
    scores = np.zeros((many, 2), np.int64)

    def play(part: NDArray[np.uint64], out: Ints) -> None:
        _random_rounds(blank_rounds(1), part, move_buffer(), out)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(play, np.array_split(seeds, threads), np.array_split(scores, threads)))
    return scores


@entry
def _random_rounds(games: Rounds, seeds: NDArray[np.uint64], moves: Ints, scores: Ints) -> None:
    game = games[0]
    for i in range(len(seeds)):
        game.random = seeds[i]
        deal(game, moves)
        while game.phase != OVER:
            move = 0
            if game.phase != GRAND and game.phase != OFFER:
                n = list_moves(game, moves)
                move = moves[draw(game, n)]
            step(game, move)
        scores[i, 0], scores[i, 1] = game.score[0], game.score[1]


@entry
def deal_finished(games: Rounds, scratch: Ints) -> None:
    """Deal anew every round that is over. `scratch` is a `move_buffer()`."""
    for i in range(len(games)):
        if games[i].phase == OVER:
            deal(games[i], scratch)


@entry
def list_all(games: Rounds, moves: Ints, counts: Ints) -> None:
    """Write each actor's legal moves to its row of `moves`, (rounds, MAX_MOVES), and count them."""
    for i in range(len(games)):
        counts[i] = list_moves(games[i], moves[i])


@entry
def step_all(games: Rounds, moves: Ints) -> None:
    """Make one move in every round that is not over. The moves are not checked."""
    for i in range(len(games)):
        step(games[i], moves[i])
