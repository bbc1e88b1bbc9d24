"""What `hanpan bench engine` times of Parade."""

from array import array
from random import Random

from hanpan.core.spec import Benchmarks
from hanpan.parade.bots.batch import play_random_games
from hanpan.parade.bots.kernel import new_game


def benchmarks() -> Benchmarks:
    rng = Random(0)
    return Benchmarks(kernel=lambda games: random_scores(games, 4, rng.getrandbits(64)))


def random_scores(games: int, seats: int, seed: int) -> "array[int]":
    """One for each seat of each game."""
    scores = array("q", [0]) * (games * seats)
    play_random_games(new_game(seats, seed), scores)
    return scores
