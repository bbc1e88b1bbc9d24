"""Temporal-difference learning of the network, from games against itself, and some against casual."""

from ctypes import Structure, c_float, c_int32
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import entry, float32, inner
from hanpan.parade.bots.features import TABLE, Facts, list_facts, stage
from hanpan.parade.bots.kernel import HAND, Game, below, deal, play
from hanpan.parade.bots.network import WIDTH, Network, best_play, rate_facts
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth

TRACE = 0.4  # lambda: how much of a later surprise is credited to the play before
EXPLORE_ONE_IN = 25
CASUAL_ONE_IN = 4  # games
READER_PACE = 0.1  # a reader learns from every play, a row only when its fact comes up


class LoggedPlay(Structure):
    """One of the network's plays in a game."""

    _fields_ = (
        ("facts", Facts),
        ("seat", c_int32),
        ("stage", c_int32),
        ("explored", c_int32),
        ("best_rating", c_float),
    )


PlayLog: TypeAlias = Annotated[Any, LoggedPlay]


@inner
def _descend(network: Network, logged: LoggedPlay, target: float, pace: float) -> None:
    """One step of gradient descent on cross-entropy. The layers' values make way for their slopes."""
    facts = logged.facts
    step = float32(pace * (target - rate_facts(network, facts, logged.stage)))
    reader, hidden = network.readers[logged.stage], network.layers[TABLE]
    for unit in range(WIDTH):
        active = max(hidden[unit], float32(0))
        hidden[unit] = step * reader[unit] * float32(active > 0)
        reader[unit] += step * float32(READER_PACE) * active
    for group in range(TABLE + 1):
        layer = network.layers[group]
        if group != TABLE:
            for unit in range(WIDTH):
                layer[unit] = hidden[unit] * float32(layer[unit] > 0)
        for at in range(facts.sizes[group]):
            row = network.rows[facts.rows[group, at]]
            for unit in range(WIDTH):
                row[unit] += layer[unit]


@inner
def _play_game(network: Network, log: PlayLog, game: Game, learners: int) -> int:
    """Play a game in which the seats of a mask use the network. Returns how many plays they made."""
    deal(game)
    plays = 0
    while game.last_turns != 0:
        seat, logged = game.turn, log[plays]
        if not learners >> seat & 1:
            play(game, casual_play(game))
            continue
        best, logged.best_rating = best_play(network, game)
        place = below(game, HAND) if below(game, EXPLORE_ONE_IN) == 0 else best
        play(game, place)
        list_facts(game, seat, logged.facts)
        logged.seat, logged.stage, logged.explored = seat, stage(game, seat), place != best
        plays += 1
    finish(game, choose_pairs(game, learners))
    return plays


@entry
def learn(network: Network, log: PlayLog, game: Game, games: int, pace: float) -> None:
    for _ in range(games):
        everybody = (1 << game.seats) - 1
        learners = everybody
        if below(game, CASUAL_ONE_IN) == 0:  # against casual alone, or a mixed table
            learners = 1 if below(game, 2) else 1 | below(game, everybody + 1)
        plays = _play_game(network, log, game, learners)
        for seat in range(game.seats):
            target = worth(game, seat)
            for at in range(plays - 1, -1, -1):
                logged = log[at]
                if logged.seat == seat:
                    _descend(network, logged, target, pace)
                    trace = 0.0 if logged.explored else TRACE
                    target = trace * target + (1 - trace) * logged.best_rating
