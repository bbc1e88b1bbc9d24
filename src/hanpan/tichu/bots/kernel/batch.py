"""The entry points that work on many rounds at once."""

from hanpan.kernels.declare import Ints, entry, hot, signed, unsigned
from hanpan.tichu.bots.kernel.plays import list_turn
from hanpan.tichu.bots.kernel.round import (
    GRAND,
    OFFER,
    OVER,
    TURN,
    Round,
    Rounds,
    deal,
    draw,
    list_moves,
    pass_turn,
    play_cards,
    step,
)


@hot
def _next(stream: int) -> int:
    """Knuth's linear congruential generator, which is quicker than `draw`."""
    return stream * unsigned(6364136223846793005) + unsigned(1442695040888963407)


@hot
def _below(stream: int, n: int) -> int:
    return signed(stream >> unsigned(40)) * n >> 24


@entry
def play_random_rounds(game: Round, moves: Ints, scores: Ints) -> None:
    """Fill `scores`, two a round, from rounds in which each turn picks evenly among its legal moves.

    Nobody calls or bombs out of turn. `moves` is a `MoveList` to work in.
    """
    for at in range(0, len(scores), 2):
        deal(game, moves)
        stream = unsigned(draw(game, 1 << 31))
        while game.phase != OVER:
            while game.phase == TURN:  # apart from `step`, to spare most moves the tests for other phases
                seat, stream = game.actor & 3, _next(stream)
                n = list_turn(game.hands[seat], ~game.bombless >> seat & 1, game.top, game.wish, moves)
                move = moves[_below(stream, n)]
                if move:
                    play_cards(game, seat, move)
                else:
                    pass_turn(game, seat)
            if game.phase == OVER:
                break
            move = 0
            if game.phase != GRAND and game.phase != OFFER:
                stream = _next(stream)
                move = moves[_below(stream, list_moves(game, moves))]
            step(game, move)
        scores[at], scores[at + 1] = game.score[0], game.score[1]


@entry
def deal_all(games: Rounds, scratch: Ints) -> None:
    for i in range(len(games)):
        deal(games[i], scratch)
