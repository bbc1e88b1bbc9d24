"""Trying each move in sampled worlds. All moves meet the same worlds, so luck mostly cancels."""

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import Ints, entry, inner
from hanpan.parade.bots.bridge import Knowledge
from hanpan.parade.bots.kernel import NOT_ENDING, Game, below, play
from hanpan.parade.bots.network import Network, best_play
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth
from hanpan.parade.bots.worlds import imagine

SHREWD_ONE_IN = 3  # in each world a rival plays as the network does, or else as casual does


@inner
def _look_ahead(network: Network, game: Game, seat: int, shrewd: int, turns: int) -> float:
    """Play on until the network can rate the seat's turn after `turns` - 1 more, or to the end if near."""
    while game.last_turns != 0:
        if not shrewd >> game.turn & 1:
            play(game, casual_play(game))
            continue
        place, rating = best_play(network, game)
        turns -= game.turn == seat
        if turns == 0 and game.last_turns == NOT_ENDING:
            return rating
        play(game, place)
    finish(game, choose_pairs(game, shrewd))
    return worth(game, seat)


@entry
def try_moves(
    network: Network, known: Knowledge, moves: Ints, worlds: int, turns: int, totals: NDArray[np.float64]
) -> None:
    """Add to `totals` each move's worth in so many worlds. A move is a place in the hand, or one of PAIRS."""
    games = known.games
    world, trial, seat = games[1], games[2], games[0].turn
    for _ in range(worlds):
        games[1] = games[0]
        imagine(world, seat, known.hunches, known.unseen)
        shrewd = 1 << seat
        for rival in range(world.seats):
            shrewd |= (below(world, SHREWD_ONE_IN) == 0) << rival
        games[0].random = world.random
        others_pairs = choose_pairs(world, shrewd) & ~(7 << 3 * seat) if world.last_turns == 0 else 0
        for move in moves:
            games[2] = games[1]
            if world.last_turns == 0:
                finish(trial, others_pairs | move << 3 * seat)
                totals[move] += worth(trial, seat)
            else:
                play(trial, move)
                totals[move] += _look_ahead(network, trial, seat, shrewd, turns)
