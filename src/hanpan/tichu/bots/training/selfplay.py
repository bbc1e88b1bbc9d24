"""Rounds of self-play, in which other moves are tried beside the best one, in the same deal.

Every seat makes its best move. At some decisions the round is copied, another move is made in the copy, and
the copy is played on for a while. The critic later judges where each of the two has led.
"""

import math
from ctypes import Structure, c_float, c_int8, c_int32, c_int64
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from hanpan.kernels.declare import Bytes, Floats, copy, count, entry, inner
from hanpan.tichu.bots.kernel.plays import MoveList
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, NOBODY, Round, deal, uniform
from hanpan.tichu.bots.net.features import FACES, MOVE_SIZE, TABLE_SIZE, VIEW_SIZE, write_faces
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import best_of, carry_out, first_chance, open_stake
from hanpan.tichu.bots.training.lineup import (
    Table,
    choose_lineup,
    next_decision,
    stake_called,
    write_critic_row,
)

LOOKS, STRIDE = 4, 3  # The critic judges a trial so many times, so many decisions apart, up to its end.
LAMBDA = 0.9  # of the critic's own targets

# How often a move is tried that scores as well as the best one. Most points are lost while a call is alive,
# and when some seat is nearly out. The first three rates are for a shortest hand of four cards.
_WITH_A_CALL, _WITHOUT, _ONE_OUT, _TWO_OUT, _GIVING = 2.2, 0.7, 0.9, 0.2, 0.06
_STEEPNESS = 1.4  # The power by which those three rise as that hand shrinks.
_MOST_OTHERS = 2.0  # A decision with many good moves counts as if it had this many.
_GAP = 5.0  # A move that scores this far below the best is tried a quarter as often. None is ruled out.
_FOR_CALLS = 0.25  # The share of the chances to call that are learned from, even if no other move is tried.
_MOST_POSITIONS = 400  # More than a round can have.
_SPARE_TRIALS = 400  # Room for a few rounds that have more than usual. Those past it are not made.


class Position(Structure):
    """Wherever a seat had a choice, in the round itself."""

    _fields_ = (
        ("sign", c_float),  # 1 for team 0, and -1 for team 1
        ("result", c_float),  # the round's worth to team 0, in hundreds of points
        ("last", c_int32),  # whether the round has no later position
    )


class Decision(Structure):
    """A position that the network learns from."""

    _fields_ = (
        ("position", c_int32),
        ("seat", c_int32),
        ("first", c_float),  # whether the seat went out first; -1 if that was already settled
        ("looks", c_int32 * LOOKS),  # where the best move led: positions of the round, or -1 after its end
    )


class Trial(Structure):
    """Another move than the best, and where it led."""

    _fields_ = (
        ("decision", c_int32),
        ("signs", c_float * LOOKS),  # of the positions in its `ends`, or 0 after the round's end
        ("result", c_float),  # as a position's, if the round ended
    )


class Progress(Structure):
    """The round, its copy, and how much of an `Experience` is filled."""

    _fields_ = (
        ("table", Table),
        ("copy", Table),
        ("others", MoveList),  # the moves to try at the present decision
        ("positions", c_int64),
        ("decisions", c_int64),
        ("trials", c_int64),
    )


Positions: TypeAlias = Annotated[Any, Position]
Decisions: TypeAlias = Annotated[Any, Decision]
TrialRows: TypeAlias = Annotated[Any, Trial]
TableRows: TypeAlias = Annotated[Any, c_int8 * TABLE_SIZE]
ViewRows: TypeAlias = Annotated[Any, c_int8 * VIEW_SIZE]
HoldingRows: TypeAlias = Annotated[Any, c_int8 * (3 * FACES)]
MoveRows: TypeAlias = Annotated[Any, c_int8 * MOVE_SIZE]
EndRows: TypeAlias = Annotated[Any, c_int8 * TABLE_SIZE * LOOKS]


class Experience(NamedTuple):
    positions: Positions
    tables: TableRows  # each position as the critic sees it
    decisions: Decisions
    views: ViewRows
    holdings: HoldingRows  # what the other three seats hold, for the network to guess
    bests: MoveRows
    trials: TrialRows
    others: MoveRows
    ends: EndRows  # where each of the others led, as the critic sees it


def self_play(
    weights: RolloutWeights, past: RolloutWeights, work: Workspace, rounds: int, horizon: int, random: int
) -> Experience:
    """Play so many rounds. A trial goes on for `horizon` decisions, of any seat, after the exchange."""
    positions, trials = 80 * rounds + _MOST_POSITIONS, 64 * rounds + _SPARE_TRIALS
    out = Experience(
        np.zeros(positions, np.dtype(Position)),
        np.zeros((positions, TABLE_SIZE), np.int8),
        np.zeros(positions, np.dtype(Decision)),
        np.zeros((positions, VIEW_SIZE), np.int8),
        np.zeros((positions, 3 * FACES), np.int8),
        np.zeros((positions, MOVE_SIZE), np.int8),
        np.zeros(trials, np.dtype(Trial)),
        np.zeros((trials, MOVE_SIZE), np.int8),
        np.zeros((trials, LOOKS, TABLE_SIZE), np.int8),
    )
    done = Progress(Table(Round(target=1000, random=random)))
    fill(done, weights, past, work, rounds, horizon, *out)
    sizes = [done.positions] * 2 + [done.decisions] * 4 + [done.trials] * 3
    return Experience(*(rows[:size] for rows, size in zip(out, sizes, strict=True)))


@entry
def fill(
    done: Progress,
    weights: RolloutWeights,
    past: RolloutWeights,
    work: Workspace,
    rounds: int,
    horizon: int,
    positions: Positions,
    tables: TableRows,
    decisions: Decisions,
    views: ViewRows,
    holdings: HoldingRows,
    bests: MoveRows,
    trials: TrialRows,
    others: MoveRows,
    ends: EndRows,
) -> None:
    out = Experience(positions, tables, decisions, views, holdings, bests, trials, others, ends)
    for _ in range(rounds):
        if done.positions + _MOST_POSITIONS <= len(positions):
            _play_round(done, weights, past, work, horizon, out)


@inner
def _play_round(
    done: Progress,
    weights: RolloutWeights,
    past: RolloutWeights,
    work: Workspace,
    horizon: int,
    out: Experience,
) -> None:
    table, game = done.table, done.table.game
    deal(game, work.moves)
    choose_lineup(table)
    first_position = first_play = done.positions
    first_decision = done.decisions
    while True:
        n = next_decision(table, weights, past, work)
        if not n:
            break
        best, chance = best_of(work.scores, n), first_chance(work)
        move, at = work.moves[best], done.trials
        stake = stake_called(table, chance, move)
        write_critic_row(out.tables[done.positions], table)
        out.positions[done.positions].sign = _sign(game)
        if not (table.plain | table.past) >> game.actor & 1:
            if not stake:
                _note_trials(done, work, n, best, out)
            if done.trials > at or (open_stake(game) and game.phase != GIVE and uniform(game) < _FOR_CALLS):
                _note_decision(done, work, best, out)
        for each in range(at, done.trials):
            other = done.others[each - at]
            copy(done.copy, table)
            carry_out(done.copy.game, stake_called(table, chance, other), other)
            _play_on(done.copy, weights, past, work, horizon, out.trials[each], out.ends[each])
        done.positions += 1
        if game.phase == GRAND or game.phase == GIVE:
            first_play = done.positions
        carry_out(game, stake, move)
    for at in range(first_position, done.positions):
        out.positions[at].result, out.positions[at].last = _result(game), at == done.positions - 1
    for at in range(first_decision, done.decisions):
        _finish(done, at, max(out.decisions[at].position + 1, first_play) + horizon, out)


@inner
def _note_trials(done: Progress, work: Workspace, n: int, best: int, out: Experience) -> None:
    """Choose the moves to try."""
    game, first, total = done.table.game, done.trials, -1.0
    for i in range(n):
        total += _nearness(work.scores[best] - work.scores[i])
    rate = _rate_of_trials(game) / max(1.0, total / _MOST_OTHERS)
    for i in range(n):
        is_tried = i != best and uniform(game) < rate * _nearness(work.scores[best] - work.scores[i])
        if is_tried and done.trials < len(out.trials):
            done.others[done.trials - first] = work.moves[i]
            out.trials[done.trials].decision = done.decisions
            _copy_row(out.others[done.trials], work.move_rows[i])
            done.trials += 1


@inner
def _note_decision(done: Progress, work: Workspace, best: int, out: Experience) -> None:
    game, at = done.table.game, done.decisions
    decision = out.decisions[at]
    decision.position, decision.seat = done.positions, game.actor
    decision.first = 0 if game.first == NOBODY else -1
    _copy_row(out.views[at], work.view_row)
    _copy_row(out.bests[at], work.move_rows[best])
    if game.phase != GRAND and game.phase != GIVE:
        for offset in range(1, 4):
            write_faces(out.holdings[at], (offset - 1) * FACES, game.hands[(game.actor + offset) & 3])
    done.decisions += 1


@inner
def _rate_of_trials(game: Round) -> float:
    if game.phase == GIVE:
        return _GIVING
    if count(game.out) == 2:
        return _TWO_OUT
    shortest = 14
    for seat in range(4):
        if game.hands[seat]:
            shortest = min(shortest, count(game.hands[seat]))
    is_called = game.calls[0] | game.calls[1] | game.calls[2] | game.calls[3]
    rate = _ONE_OUT if game.out else _WITH_A_CALL if is_called else _WITHOUT
    return rate * math.exp(_STEEPNESS * math.log(6 / (shortest + 2)))


@inner
def _nearness(gap: float) -> float:
    return 1 / (1 + (gap / _GAP) ** 2) ** 2


@inner
def _play_on(
    table: Table,
    weights: RolloutWeights,
    past: RolloutWeights,
    work: Workspace,
    horizon: int,
    trial: Trial,
    ends: TableRows,
) -> None:
    game, look, to_go = table.game, 0, horizon
    while True:
        n = next_decision(table, weights, past, work)
        if not n:
            break
        if game.phase != GIVE:
            to_go -= 1
            if to_go == STRIDE * (LOOKS - 1 - look):
                write_critic_row(ends[look], table)
                trial.signs[look] = _sign(game)
                look += 1
            if not to_go:
                return
        move = work.moves[best_of(work.scores, n)]
        carry_out(game, stake_called(table, first_chance(work), move), move)
    trial.result = _result(game)


@inner
def _finish(done: Progress, at: int, end: int, out: Experience) -> None:
    """Once the round is over: the move that was made has the round itself as its trial, up to `end`."""
    game, decision = done.table.game, out.decisions[at]
    for look in range(LOOKS):
        position = end - 1 - STRIDE * (LOOKS - 1 - look)
        decision.looks[look] = position if position < done.positions else -1
    if decision.first == 0:
        decision.first = decision.seat == game.first


@inner
def _sign(game: Round) -> float:
    return -1.0 if game.actor & 1 else 1.0


@inner
def _result(game: Round) -> float:
    return worth(game, 0, game.score[0], game.score[1]) / 100


@inner
def _copy_row(row: Bytes, source: Bytes) -> None:
    for i in range(len(source)):
        row[i] = source[i]


@entry
def estimate_returns(positions: Positions, values: Floats, returns: Floats) -> None:
    """The lambda-return of each position for its seat, along the positions of all four seats."""
    ahead = 0.0  # For team 0.
    for i in range(len(positions) - 1, -1, -1):
        if positions[i].last:
            ahead = positions[i].result
        returns[i] = positions[i].sign * ahead
        ahead = LAMBDA * ahead + (1 - LAMBDA) * positions[i].sign * values[i]


def gains(experience: Experience, values: Floats, end_values: Floats) -> Floats:
    """By how much each trial's move did better for its seat than the best one.

    A move is worth the mean of the critic's values, with the result for those after the round's end.
    """
    trials, positions = experience.trials, experience.positions
    decisions = experience.decisions[trials["decision"]]
    looks, signs, origins = decisions["looks"], trials["signs"], positions[decisions["position"]]
    best = np.where(looks >= 0, (positions["sign"] * values)[looks], origins["result"][:, None])
    other = np.where(signs, signs * end_values.reshape(signs.shape), trials["result"][:, None])
    return (other - best).mean(1) * origins["sign"]
