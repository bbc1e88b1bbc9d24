"""Trying each move in sampled worlds. All moves meet the same worlds, so luck mostly cancels."""

from ctypes import Structure, c_double
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import Doubles, Ints, copy, entry, inner
from hanpan.parade.bots.kernel import (
    COLOURS,
    HAND,
    MOST_SEATS,
    NOT_ENDING,
    Game,
    below,
    count_scores,
    for_majority,
    play,
)
from hanpan.parade.bots.network import Network, best_play, rate_play
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth, worthiest_keep
from hanpan.parade.bots.worlds import Knowledge, deal_unseen

SAMPLE_SIZE = 3
Samples: TypeAlias = Annotated[Any, c_double * SAMPLE_SIZE]
"""A move's worth. Then, where the look ahead ends, the seat's score and its rivals' average."""


class Later(Structure):
    """What follows a move, on average, for each seat."""

    _fields_ = (
        ("next_turn", c_double * MOST_SEATS),  # what its next turn adds to its score
        ("points", c_double * COLOURS * MOST_SEATS),  # where the look ahead ends
        ("majority", c_double * COLOURS * MOST_SEATS),  # the chance of holding it there
    )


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
    finish(game, _rivals_pairs(game, seat, skilled) | worthiest_keep(game, seat) << 3 * seat)
    return worth(game, seat)


@inner
def _rivals_pairs(game: Game, seat: int, skilled: int) -> int:
    return choose_pairs(game, skilled & ~(1 << seat)) & ~(7 << 3 * seat)


@entry
def try_moves(
    network: Network, known: Knowledge, moves: Ints, worlds: int, turns: int, totals: Doubles
) -> None:
    """Add to `totals` each move's worth in so many worlds. A move is a place in the hand, or one of PAIRS."""
    for _ in range(worlds):
        skilled, pairs = _deal_world(known)
        for move in moves:
            totals[move] += _try_move(network, known, skilled, pairs, move, turns)


@entry
def sample_move(
    network: Network, known: Knowledge, move: int, worlds: int, turns: int, means: Samples
) -> None:
    """Fill each of `means` from so many worlds. The same `known` gives every move the same worlds."""
    trial, seat = known.trial, known.position.turn
    for i in range(len(means)):
        for _ in range(worlds):
            skilled, pairs = _deal_world(known)
            means[i, 0] += _try_move(network, known, skilled, pairs, move, turns) / worlds
            count_scores(trial)
            for each in range(trial.seats):
                if each == seat:
                    means[i, 1] += trial.scores[each] / worlds
                else:
                    means[i, 2] += trial.scores[each] / ((trial.seats - 1) * worlds)


@entry
def follow_move(network: Network, known: Knowledge, move: int, worlds: int, turns: int, later: Later) -> None:
    """Fill `later` from so many worlds, which are played as in `sample_move`."""
    trial = known.trial
    for _ in range(worlds):
        skilled, pairs = _deal_world(known)
        _try_move(network, known, skilled, pairs, move, turns)
        for colour in range(COLOURS):
            needed = for_majority(trial, colour)
            for seat in range(trial.seats):
                count = trial.counts[seat, colour]
                later.points[seat, colour] += (
                    count if count >= needed else trial.points[seat, colour]
                ) / worlds
                later.majority[seat, colour] += (count >= max(needed, 1)) / worlds
        if known.world.last_turns != 0:
            copy(trial, known.world)
            play(trial, move)
            _add_next_turns(network, trial, skilled, 1 / worlds, later)


@inner
def _add_next_turns(network: Network, game: Game, skilled: int, share: float, later: Later) -> None:
    count_scores(game)
    for _ in range(game.seats):
        if game.last_turns != 0:
            seat, before = game.turn, game.scores[game.turn]
            play(game, best_play(network, game)[0] if skilled >> seat & 1 else casual_play(game))
            count_scores(game)
            later.next_turn[seat] += share * (game.scores[seat] - before)


@inner
def _deal_world(known: Knowledge) -> tuple[int, int]:
    """Returns a bit for each seat that is skilled in it, and at the last choice, what the rivals keep."""
    world, seat = known.world, known.position.turn
    copy(world, known.position)
    skilled = 1 << seat
    for rival in range(world.seats):
        skilled |= (below(world, 1024) < 1024 * known.skilled[rival]) << rival
    deal_unseen(world, seat, skilled, known.odds, known.unseen[: known.unseen_size])
    known.position.random = world.random
    return skilled, _rivals_pairs(world, seat, skilled) if world.last_turns == 0 else 0


@inner
def _try_move(network: Network, known: Knowledge, skilled: int, pairs: int, move: int, turns: int) -> float:
    trial, seat = known.trial, known.position.turn
    copy(trial, known.world)
    if trial.last_turns == 0:
        finish(trial, pairs | move << 3 * seat)
        return worth(trial, seat)
    play(trial, move)
    return _look_ahead(network, trial, seat, skilled, turns)
