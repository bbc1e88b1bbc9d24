"""Temporal-difference learning of the network, from games against itself and against casual."""

from ctypes import Structure, c_float, c_int32

from hanpan.kernels.declare import entry, float32, inner
from hanpan.parade.bots.features import MOST_FACTS, list_facts, stage
from hanpan.parade.bots.kernel import CARDS, HAND, Game, below, deal, play
from hanpan.parade.bots.network import WIDTH, Network, best_play, rate_facts
from hanpan.parade.bots.rollout import casual_play, choose_pairs, finish, worth

TRACE = 0.3  # lambda: how much of a later surprise is credited to the play before
EXPLORE_ONE_IN = 25
READER_PACE = 0.1  # a reader learns from every play, a row only when its fact comes up


class PlayLog(Structure):
    """The network's plays in one game."""

    _fields_ = (
        ("facts", c_int32 * MOST_FACTS * CARDS),
        ("notes", c_int32 * 4 * CARDS),  # the seat, the number of facts, the stage, and whether it explored
        ("best_ratings", c_float * CARDS),
    )


@inner
def _descend(network: Network, size: int, at_stage: int, target: float, pace: float) -> None:
    """One step of gradient descent on cross-entropy, for the position in `network.facts`."""
    step = float32(pace * (target - rate_facts(network, size, at_stage)))
    reader, hidden = network.readers[at_stage], network.hidden
    for unit in range(WIDTH):
        active = max(hidden[unit], float32(0))
        hidden[unit] = step * reader[unit] * float32(active > 0)
        reader[unit] += step * float32(READER_PACE) * active
    for at in range(size):
        row = network.rows[network.facts[at]]
        for unit in range(WIDTH):
            row[unit] += hidden[unit]


@inner
def _play_game(network: Network, log: PlayLog, game: Game, learners: int) -> int:
    """Play a game in which the seats of a mask use the network. Returns how many plays they made."""
    deal(game)
    plays = 0
    while game.last_turns != 0:
        seat = game.turn
        if not learners >> seat & 1:
            play(game, casual_play(game))
            continue
        best, log.best_ratings[plays] = best_play(network, game)
        place = below(game, HAND) if below(game, EXPLORE_ONE_IN) == 0 else best
        play(game, place)
        log.notes[plays, 0] = seat
        log.notes[plays, 1] = list_facts(game, seat, log.facts[plays])
        log.notes[plays, 2] = stage(game, seat)
        log.notes[plays, 3] = place != best
        plays += 1
    finish(game, choose_pairs(game, learners))
    return plays


@entry
def learn(network: Network, log: PlayLog, game: Game, games: int, pace: float) -> None:
    for _ in range(games):
        # Half of the games are against casual alone; in the others each rival is the network or casual.
        learners = 1 if below(game, 2) else 1 | below(game, 1 << game.seats)
        plays = _play_game(network, log, game, learners)
        for seat in range(game.seats):
            target = worth(game, seat)
            for at in range(plays - 1, -1, -1):
                player, size, at_stage, explored = log.notes[at]
                if player != seat:
                    continue
                for fact in range(size):
                    network.facts[fact] = log.facts[at, fact]
                _descend(network, size, at_stage, target, pace)
                trace = 0.0 if explored else TRACE
                target = trace * target + (1 - trace) * log.best_ratings[at]
