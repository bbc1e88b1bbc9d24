"""How the network decides: on a move by its scores, and on a call by its chance of going out first."""

import math
from ctypes import Structure, c_double, c_float, c_int64

from hanpan.kernels.declare import Floats, Ints, entry, inner
from hanpan.tichu.bots.kernel.plays import MAX_MOVES, MoveList
from hanpan.tichu.bots.kernel.round import GRAND, NOBODY, OVER, Round, may_call, step
from hanpan.tichu.bots.net.conventions import in_order
from hanpan.tichu.bots.net.features import TACTICS, hand_after, is_playing, write_move, write_view
from hanpan.tichu.bots.net.heuristics import list_candidates
from hanpan.tichu.bots.net.match import break_even
from hanpan.tichu.bots.net.network import (
    FIRST,
    HEADS,
    HOLDS,
    AnyWeights,
    Weights,
    Workspace,
    forward_moves,
    forward_view,
)
from hanpan.tichu.bots.net.plan import plan
from hanpan.tichu.bots.net.tactics import read_table, write_tactics

# How far above break-even the chance must be. Grand Tichu needs more, as it gives up a better-informed call.
TICHU_MARGIN, GRAND_MARGIN = 0.0, 0.05


class Rating(Structure):
    """What the network makes of a position."""

    _fields_ = (
        ("phase", c_int64),
        ("stake", c_int64),  # as `open_stake`
        ("call_bar", c_double),
        ("size", c_int64),  # of `moves` and `scores`
        ("moves", MoveList),
        ("scores", c_float * MAX_MOVES),
        ("heads", c_float * HEADS),
    )


@inner
def open_stake(game: Round) -> int:
    """What the actor might sensibly call now: 200, 100, or 0 after its partner's call or a seat going out."""
    seat = game.actor
    if game.calls[seat] or game.calls[seat ^ 2] or game.first != NOBODY:
        return 0
    if game.phase == GRAND:
        return 0 if game.declined >> seat & 1 else 200
    return 100 * may_call(game, seat)


@inner
def score_moves(game: Round, weights: AnyWeights, work: Workspace, n: int) -> None:
    """Score the first `n` of `work.moves`."""
    work.view_row[:] = 0
    write_view(work.view_row, game)
    forward_view(weights, work)
    if is_playing(game):
        read_table(work.tactics, game, work.heads[HOLDS:])
    plays = plan(game.hands[game.actor])[0]
    for i in range(n):
        row, move = work.move_rows[i], work.moves[i]
        planned = plan(hand_after(game, move))
        row[:] = 0
        write_move(row, game, move, planned, plays)
        if is_playing(game):
            write_tactics(row[TACTICS:], work.tactics, game, move, planned)
    forward_moves(weights, work, n)


@inner
def first_chance(work: Workspace) -> float:
    return 1 / (1 + math.exp(-work.heads[FIRST]))


@inner
def call_bar(game: Round, stake: int) -> float:
    """The chance of going out first above which the actor calls."""
    margin: float = game.caution[game.actor, stake // 200] + (GRAND_MARGIN if stake == 200 else TICHU_MARGIN)
    return break_even(game, game.actor & 1, stake) + margin


@inner
def is_last_chance(game: Round, move: int) -> bool:
    """Whether the actor can no longer call after this move. Calling any earlier gains nothing."""
    return bool(game.phase == GRAND or (move and is_playing(game)))


@inner
def best_of(scores: Floats, n: int) -> int:
    best = 0
    for i in range(1, n):
        if scores[i] > scores[best]:
            best = i
    return best


@inner
def decide(game: Round, weights: AnyWeights, work: Workspace) -> tuple[int, int]:
    """The stake that the actor calls now, or else 0 and its move."""
    n = list_candidates(game, work.moves)
    stake = open_stake(game)
    if n == 1 and not (stake and is_last_chance(game, work.moves[0])):
        return 0, work.moves[0]
    score_moves(game, weights, work, n)
    move = work.moves[best_of(work.scores, n)]
    if stake and is_last_chance(game, move) and first_chance(work) > call_bar(game, stake):
        return stake, 0
    return 0, move


@inner
def carry_out(game: Round, stake: int, move: int) -> None:
    """Make a call or a move. After calling Tichu the same seat decides again."""
    if stake == 100:
        game.calls[game.actor] = stake
    else:
        step(game, 1 if stake else in_order(game, move))


@inner
def play_out(game: Round, weights: AnyWeights, work: Workspace) -> None:
    while game.phase != OVER:
        stake, move = decide(game, weights, work)
        carry_out(game, stake, move)


@entry
def rate(game: Round, first_moves: Ints, weights: Weights, work: Workspace, out: Rating) -> None:
    """Make some moves, and rate the position for the seat that is then to decide."""
    for move in first_moves:
        step(game, move)
    n = list_candidates(game, work.moves)
    score_moves(game, weights, work, n)
    out.phase, out.stake, out.size = game.phase, open_stake(game), n
    out.call_bar = call_bar(game, 200 if game.phase == GRAND else 100)
    for i in range(n):
        out.moves[i], out.scores[i] = work.moves[i], work.scores[i]
    for i in range(HEADS):
        out.heads[i] = work.heads[i]
