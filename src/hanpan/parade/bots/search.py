"""Trying each move in sampled worlds. All moves meet the same worlds, so luck mostly cancels."""

from hanpan.kernels.declare import Doubles, Ints, copy, entry, inner
from hanpan.parade.bots.kernel import HAND, NOT_ENDING, Game, below, play
from hanpan.parade.bots.network import Network, best_play, rate_play
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth
from hanpan.parade.bots.worlds import Knowledge, deal_unseen


@entry
def rate_plays(network: Network, known: Knowledge, ratings: Doubles) -> None:
    """What the network makes of each card in the hand, without any search."""
    for place in range(HAND):
        ratings[place] = rate_play(network, known.position, place)


@inner
def _look_ahead(network: Network, game: Game, seat: int, skilled: int, turns: int) -> float:
    """Play on to the seat's `turns`-th next turn and rate it, or to the end once that has been set off."""
    while game.last_turns != 0:
        if not skilled >> game.turn & 1:
            play(game, casual_play(game))
            continue
        place, rating = best_play(network, game)
        turns -= game.turn == seat
        if turns == 0 and game.last_turns == NOT_ENDING:
            return rating
        play(game, place)
    finish(game, choose_pairs(game, skilled))
    return worth(game, seat)


@entry
def try_moves(
    network: Network, known: Knowledge, moves: Ints, worlds: int, turns: int, totals: Doubles
) -> None:
    """Add to `totals` each move's worth in so many worlds. A move is a place in the hand, or one of PAIRS."""
    world, trial, seat = known.world, known.trial, known.position.turn
    for _ in range(worlds):
        copy(world, known.position)
        skilled = 1 << seat
        for rival in range(world.seats):
            skilled |= (below(world, 1024) < 1024 * known.skilled[rival]) << rival
        deal_unseen(world, seat, skilled, known.odds, known.unseen[: known.unseen_size])
        known.position.random = world.random
        others_pairs = choose_pairs(world, skilled) & ~(7 << 3 * seat) if world.last_turns == 0 else 0
        for move in moves:
            copy(trial, world)
            if world.last_turns == 0:
                finish(trial, others_pairs | move << 3 * seat)
                totals[move] += worth(trial, seat)
            else:
                play(trial, move)
                totals[move] += _look_ahead(network, trial, seat, skilled, turns)
