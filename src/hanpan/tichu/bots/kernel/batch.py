"""The entry points that work on many rounds at once."""

from hanpan.kernels.declare import Ints, entry
from hanpan.tichu.bots.kernel.round import GRAND, OFFER, OVER, Round, Rounds, deal, draw, list_moves, step


@entry
def play_random_rounds(game: Round, moves: Ints, scores: Ints) -> None:
    """Fill `scores`, two a round, from rounds in which each turn picks evenly among its legal moves.

    Nobody calls or bombs out of turn. `moves` is a `MoveList` to work in.
    """
    for at in range(0, len(scores), 2):
        deal(game, moves)
        while game.phase != OVER:
            move = 0
            if game.phase != GRAND and game.phase != OFFER:
                n = list_moves(game, moves)
                move = moves[draw(game, n)]
            step(game, move)
        scores[at], scores[at + 1] = game.score[0], game.score[1]


@entry
def deal_all(games: Rounds, scratch: Ints) -> None:
    for i in range(len(games)):
        deal(games[i], scratch)
