"""Temporal-difference learning of the network, from games against itself and against casual."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import entry, inner
from hanpan.parade.bots.features import MOST_FACTS, list_facts, stage
from hanpan.parade.bots.kernel import CARDS, HAND, Game, below, deal, play, win_share
from hanpan.parade.bots.network import WIDTH, Floats, Network, best_play, rate_facts
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth

TRACE = 0.3  # lambda: how much of a later surprise is credited to the play before
EXPLORE_ONE_IN = 25
READER_PACE = 0.1  # a reader learns from every play, a row only when its fact comes up


class Diary(NamedTuple):
    """The network's plays in one game."""

    facts: NDArray[np.int32]
    notes: NDArray[np.int32]  # the seat, the number of facts, the stage, and whether the play explored
    best_ratings: Floats


def new_diary() -> Diary:
    return Diary(
        np.zeros((CARDS, MOST_FACTS), np.int32), np.zeros((CARDS, 4), np.int32), np.zeros(CARDS, np.float32)
    )


@inner
def _nudge(network: Network, size: int, at_stage: int, target: float, pace: float) -> None:
    """One step of gradient descent on cross-entropy, for the position in `network.facts`."""
    step = np.float32(pace * (target - rate_facts(network, size, at_stage)))
    reader, hidden = network.readers[at_stage], network.hidden
    for unit in range(WIDTH):
        active = max(hidden[unit], np.float32(0))
        hidden[unit] = step * reader[unit] * np.float32(active > 0)
        reader[unit] += step * np.float32(READER_PACE) * active
    for at in range(size):
        row = network.rows[network.facts[at]]
        for unit in range(WIDTH):
            row[unit] += hidden[unit]


@inner
def _play_game(network: Network, diary: Diary, game: Game, learners: int) -> int:
    """Play a game in which the seats of a mask use the network. Returns how many plays they made."""
    deal(game)
    plays = 0
    while game.last_turns != 0:
        seat = game.turn
        if not learners >> seat & 1:
            play(game, casual_play(game))
            continue
        best, diary.best_ratings[plays] = best_play(network, game)
        place = below(game, HAND) if below(game, EXPLORE_ONE_IN) == 0 else best
        play(game, place)
        diary.notes[plays, 0] = seat
        diary.notes[plays, 1] = list_facts(game, seat, diary.facts[plays])
        diary.notes[plays, 2] = stage(game, seat)
        diary.notes[plays, 3] = place != best
        plays += 1
    finish(game, choose_pairs(game, learners))
    return plays


@entry
def learn(network: Network, diary: Diary, game: Game, games: int, pace: float) -> None:
    for _ in range(games):
        # Half of the games are against casual alone; in the others each rival is the network or casual.
        learners = 1 if below(game, 2) else 1 | below(game, 1 << game.seats)
        plays = _play_game(network, diary, game, learners)
        for seat in range(game.seats):
            target = worth(game, seat)
            for at in range(plays - 1, -1, -1):
                player, size, at_stage, explored = diary.notes[at]
                if player != seat:
                    continue
                for fact in range(size):
                    network.facts[fact] = diary.facts[at, fact]
                _nudge(network, size, at_stage, target, pace)
                trace = 0.0 if explored else TRACE
                target = trace * target + (1 - trace) * diary.best_ratings[at]


@entry
def share_against_casual(network: Network, game: Game, games: int) -> float:
    """The share of wins that the network takes with no search, as a quick gauge of progress."""
    wins = 0.0
    for _ in range(games):
        deal(game)
        while game.last_turns != 0:
            play(game, best_play(network, game)[0] if game.turn == 0 else casual_play(game))
        finish(game, choose_pairs(game, 1))
        wins += win_share(game, 0)
    return wins / games
