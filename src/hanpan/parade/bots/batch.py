"""The entry point that plays whole random games."""

from hanpan.kernels.declare import Ints, entry
from hanpan.parade.bots.kernel import HAND, PAIRS, Game, below, count_scores, deal, keep, play


@entry
def play_random_games(game: Game, scores: Ints) -> None:
    """Fill `scores`, one for each seat of each game."""
    for at in range(len(scores) // game.seats):
        deal(game)
        while game.last_turns != 0:
            play(game, below(game, HAND))
        for seat in range(game.seats):
            keep(game, seat, below(game, PAIRS))
        count_scores(game)
        for seat in range(game.seats):
            scores[at * game.seats + seat] = game.scores[seat]
