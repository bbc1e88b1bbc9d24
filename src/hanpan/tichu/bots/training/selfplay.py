"""Rounds of self-play, recorded for the learner, and rounds that compare two networks."""

import math
from ctypes import Structure, c_float, c_int8, c_int64
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from hanpan.kernels.declare import Floats, entry, inner
from hanpan.tichu.bots.arrays import blank_rounds
from hanpan.tichu.bots.kernel.plays import MAX_MOVES
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, NOBODY, OVER, Round, Rounds, deal, draw, uniform
from hanpan.tichu.bots.net.features import (
    FACES,
    GUESS,
    MOVE_SIZE,
    ONE,
    TABLE_SIZE,
    VIEW_SIZE,
    write_faces,
    write_table,
)
from hanpan.tichu.bots.net.heuristics import list_candidates
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import Weights, Workspace
from hanpan.tichu.bots.net.player import (
    best_of,
    call_bar,
    carry_out,
    first_chance,
    is_last_chance,
    open_stake,
    play_out,
    score_moves,
)
from hanpan.tichu.bots.net.weights import SCRATCH


class Decision(Structure):
    _fields_ = (
        ("start", c_int64),  # where its moves begin in `move_rows`
        ("moves", c_int64),
        ("chosen", c_int64),
        ("seat", c_int64),
        ("log_chance", c_float),  # of the chosen move
        ("learner", c_float),  # 0 if the plain player chose
        ("first", c_float),  # whether the seat went out first; -1 if that was already settled
        ("result", c_float),  # the round's worth to the seat, in hundreds of points
        ("last", c_int64),  # whether the round has no later decision
    )


Decisions: TypeAlias = Annotated[Any, Decision]
ViewRows: TypeAlias = Annotated[Any, c_int8 * VIEW_SIZE]
TableRows: TypeAlias = Annotated[Any, c_int8 * TABLE_SIZE]
HoldingRows: TypeAlias = Annotated[Any, c_int8 * (3 * FACES)]
MoveRows: TypeAlias = Annotated[Any, c_int8 * MOVE_SIZE]

_MOST_DECISIONS = 400  # More than a round can have.
_SEAT_WIDTH = 56  # Of each seat's part, at the end of the critic's row.


class Experience(NamedTuple):
    decisions: Decisions
    views: ViewRows
    tables: TableRows
    holdings: HoldingRows  # what the other three seats hold, for the network to guess
    move_rows: MoveRows


def new_experience(decisions: int) -> Experience:
    room = decisions + _MOST_DECISIONS
    return Experience(
        np.zeros(room, np.dtype(Decision)),
        np.zeros((room, VIEW_SIZE), np.int8),
        np.zeros((room, TABLE_SIZE), np.int8),
        np.zeros((room, 3 * FACES), np.int8),
        np.zeros((12 * decisions + _MOST_DECISIONS * MAX_MOVES, MOVE_SIZE), np.int8),
    )


@entry
def self_play(
    game: Round,
    weights: Weights,
    work: Workspace,
    decisions: Decisions,
    views: ViewRows,
    tables: TableRows,
    holdings: HoldingRows,
    move_rows: MoveRows,
) -> tuple[int, int]:
    """Play whole rounds until an `Experience` is full. Returns how many rounds and decisions there were."""
    out = Experience(decisions, views, tables, holdings, move_rows)
    rounds = used = rows = 0
    while (
        used < len(out.decisions) - _MOST_DECISIONS
        and rows < len(out.move_rows) - _MOST_DECISIONS * MAX_MOVES
    ):
        begin = used
        used, rows = _play_round(game, weights, work, out, used, rows)
        result = worth(game, 0, game.score[0], game.score[1]) / 100
        for i in range(begin, used):
            decision = out.decisions[i]
            decision.result = -result if decision.seat & 1 else result
            decision.last = i == used - 1
            if decision.first == 0:
                decision.first = decision.seat == game.first
        rounds += 1
    return rounds, used


@inner
def _choose_setting(game: Round) -> int:
    """Choose a match score, and return a bit for each seat that the plain player takes."""
    fresh = draw(game, 10) < 6
    for team in range(2):
        game.totals[team] = 0 if fresh else 995 - 5 * min(draw(game, 260), draw(game, 400))
    lineup, seat = draw(game, 10), draw(game, 4)
    if lineup == 0:
        return 1 << seat
    return 5 << (seat & 1) if lineup == 1 else 0


@inner
def _play_round(
    game: Round, weights: Weights, work: Workspace, out: Experience, used: int, rows: int
) -> tuple[int, int]:
    deal(game, work.moves)
    plain_seats = _choose_setting(game)
    bar_noise = draw(game, 1 << 24)
    while game.phase != OVER:
        n, stake, seat = list_candidates(game, work.moves), open_stake(game), game.actor
        if n == 1 and not (stake and is_last_chance(game, work.moves[0])):
            carry_out(game, 0, work.moves[0])
            continue
        score_moves(game, weights, work, n, stake > 0)
        plain = plain_seats >> seat & 1
        if plain:
            for i in range(n):
                work.scores[i] = 8 * work.move_rows[i, GUESS] / ONE
        decision = out.decisions[used]
        decision.chosen, decision.log_chance = _sample(game, work.scores, n)
        decision.start, decision.moves, decision.seat, decision.learner = rows, n, seat, 1 - plain
        decision.first = 0 if game.first == NOBODY else -1
        _record(game, work, out, used, plain_seats)
        used, rows = used + 1, rows + n
        # Each seat's bar for a call is a little off, so that calls on either side of it are tried.
        # The plain player calls as people do: as soon as its hand looks good enough.
        move = work.moves[decision.chosen]
        off = ((bar_noise >> 6 * seat & 63) / 63 - 0.55) * (0.4 if plain else 0.2)
        timely = plain or is_last_chance(game, move)
        calling = stake and timely and first_chance(work) > call_bar(game, stake) + off
        carry_out(game, stake if calling else 0, move)
    return used, rows


@inner
def _sample(game: Round, scores: Floats, n: int) -> tuple[int, float]:
    peak = scores[best_of(scores, n)]
    total = 0.0
    for i in range(n):
        total += math.exp(scores[i] - peak)
    left, chosen = uniform(game) * total, 0
    for chosen in range(n):
        left -= math.exp(scores[chosen] - peak)
        if left <= 0:
            break
    return chosen, scores[chosen] - peak - math.log(total)


@inner
def _record(game: Round, work: Workspace, out: Experience, at: int, plain_seats: int) -> None:
    decision, view, table, holdings = out.decisions[at], out.views[at], out.tables[at], out.holdings[at]
    for j in range(VIEW_SIZE):
        view[j] = work.view_row[j]
    for i in range(decision.moves):
        row, source = out.move_rows[decision.start + i], work.move_rows[i]
        for j in range(MOVE_SIZE):
            row[j] = source[j]
    table[:] = 0
    end = write_table(table, game)
    dealt = game.phase != GRAND and game.phase != GIVE
    for offset in range(4):
        seat = (game.actor + offset) & 3
        table[end - 1 - (3 - offset) * _SEAT_WIDTH] = ONE * (plain_seats >> seat & 1)
        if offset:
            write_faces(holdings, (offset - 1) * FACES, game.hands[seat] if dealt else 0)


def compare(ours: Weights, theirs: Weights, deals: int, seed: int) -> tuple[float, float]:
    """Our lead in points a round over duplicate deals, and half the width of its 95% interval."""
    margins = np.zeros(deals)
    for sign, even, odd in ((1, ours, theirs), (-1, theirs, ours)):
        games = blank_rounds(deals, seed)
        play_rounds(games, even, odd, SCRATCH)
        margins += sign * (games["score"][:, 0] - games["score"][:, 1]) / 2
    return float(margins.mean()), float(1.96 * margins.std() / math.sqrt(deals))


@entry
def play_rounds(games: Rounds, even: Weights, odd: Weights, work: Workspace) -> None:
    for i in range(len(games)):
        deal(games[i], work.moves)
        play_out(games[i], even, odd, work)
