"""Rounds of self-play, recorded for the learner, and rounds that compare two networks."""

import math
from ctypes import Structure, c_float, c_int8, c_int64
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from hanpan.kernels.declare import Floats, entry, inner
from hanpan.tichu.bots.arrays import blank_rounds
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
from hanpan.tichu.bots.net.network import VALUE, RolloutWeights, Workspace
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
        ("moves", c_int64),  # how many are stored: those that had a real chance of being chosen
        ("chosen", c_int64),
        ("seat", c_int64),
        ("log_chance", c_float),  # of the chosen move
        ("learner", c_float),  # 0 if the plain player or the past self chose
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
_MOST_ROWS = 8192  # More than a round stores.
_SEAT_WIDTH = 56  # Of each seat's part of the critic's row.
_UNLIKELY = 6.0  # A move that scores this far below the best one is neither tried nor learned from.


class Lineup(Structure):
    """Who plays a round, and what each seat thought of it at its last decision, which helps the critic."""

    _fields_ = (
        ("plain", c_int64),  # a bit for each seat that the plain player takes
        ("past", c_int64),  # likewise for the network as it was when the run began
        ("opinions", c_int8 * 2 * 4),
    )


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
        np.zeros((4 * decisions + _MOST_ROWS, MOVE_SIZE), np.int8),
    )


@entry
def self_play(
    game: Round,
    weights: RolloutWeights,
    past: RolloutWeights,
    lineup: Lineup,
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
    while used < len(out.decisions) - _MOST_DECISIONS and rows < len(out.move_rows) - _MOST_ROWS:
        begin = used
        used, rows = _play_round(game, weights, past, lineup, work, out, used, rows)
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
def _choose_setting(game: Round, lineup: Lineup) -> None:
    """Choose a match score, and who plays each seat."""
    fresh = draw(game, 10) < 7
    for team in range(2):
        game.totals[team] = 0 if fresh else 995 - 5 * min(draw(game, 260), draw(game, 400))
    kind, seat = draw(game, 100), draw(game, 4)
    one, both = 1 << seat, 5 << (seat & 1)
    lineup.plain = one if kind < 5 else both if kind < 12 else 0
    lineup.past = 0 if kind < 12 else one if kind < 20 else both if kind < 45 else 0
    game.unconventional = lineup.past | (both if kind >= 94 else lineup.plain * draw(game, 2))
    lineup.opinions[:] = 0
    for seat in range(4):
        # Each seat's bars are a little off, so that calls on either side of them are tried.
        spread = 0.4 if lineup.plain >> seat & 1 else 0.16
        game.caution[seat, 0] = game.caution[seat, 1] = spread * (uniform(game) - 0.5)


@inner
def _play_round(
    game: Round,
    weights: RolloutWeights,
    past: RolloutWeights,
    lineup: Lineup,
    work: Workspace,
    out: Experience,
    used: int,
    rows: int,
) -> tuple[int, int]:
    deal(game, work.moves)
    _choose_setting(game, lineup)
    while game.phase != OVER:
        n, stake, seat = list_candidates(game, work.moves), open_stake(game), game.actor
        if n == 1 and not (stake and is_last_chance(game, work.moves[0])):
            carry_out(game, 0, work.moves[0])
            continue
        plain, is_past = lineup.plain >> seat & 1, lineup.past >> seat & 1
        score_moves(game, past if is_past else weights, work, n, True)
        if plain:
            for i in range(n):
                work.scores[i] = 8 * work.move_rows[i, GUESS] / ONE
        decision = out.decisions[used]
        n = _keep_likely(work, n, 0.0 if is_past else _UNLIKELY, out.move_rows[rows:])
        decision.chosen, decision.log_chance = _sample(game, work.scores, n)
        decision.start, decision.moves, decision.seat, decision.learner = rows, n, seat, 1 - plain - is_past
        decision.first = 0 if game.first == NOBODY else -1
        _record(game, work, out, used, lineup)
        used, rows = used + 1, rows + n
        # The plain player calls as people do: as soon as its hand looks good enough.
        move = work.moves[decision.chosen]
        timely = plain or is_last_chance(game, move)
        calling = stake and timely and first_chance(work) > call_bar(game, stake)
        carry_out(game, stake if calling else 0, move)
    return used, rows


@inner
def _keep_likely(work: Workspace, n: int, within: float, stored: MoveRows) -> int:
    """Keep the moves that score near the best, and store their rows. Returns how many there are."""
    least, kept = work.scores[best_of(work.scores, n)] - within, 0
    for i in range(n):
        if work.scores[i] >= least:
            work.moves[kept], work.scores[kept] = work.moves[i], work.scores[i]
            row, source = stored[kept], work.move_rows[i]
            for j in range(MOVE_SIZE):
                row[j] = source[j]
            kept += 1
    return kept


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
def _record(game: Round, work: Workspace, out: Experience, at: int, lineup: Lineup) -> None:
    view, table, holdings = out.views[at], out.tables[at], out.holdings[at]
    for j in range(VIEW_SIZE):
        view[j] = work.view_row[j]
    lineup.opinions[game.actor, 0] = int(ONE * max(-7.0, min(7.0, work.heads[VALUE])))
    lineup.opinions[game.actor, 1] = int(3 * ONE * first_chance(work))
    table[:] = 0
    end = write_table(table, game)
    dealt = game.phase != GRAND and game.phase != GIVE
    for offset in range(4):
        seat = (game.actor + offset) & 3
        table[end - 1 - (3 - offset) * _SEAT_WIDTH] = ONE * (lineup.plain >> seat & 1)
        notes = table[end + 4 * offset :]
        notes[0] = lineup.opinions[seat, 0] if game.hands[seat] else 0
        notes[1] = lineup.opinions[seat, 1] if game.first == NOBODY else 0
        notes[2] = ONE * (lineup.past >> seat & 1)
        notes[3] = ONE * (game.unconventional >> seat & 1)
        if offset:
            write_faces(holdings, (offset - 1) * FACES, game.hands[seat] if dealt else 0)


def compare(ours: RolloutWeights, theirs: RolloutWeights, deals: int, seed: int) -> tuple[float, float]:
    """Our lead in points a round over duplicate deals, and half the width of its 95% interval.

    Only our side follows the conventions.
    """
    margins = np.zeros(deals)
    for sign, even, odd in ((1, ours, theirs), (-1, theirs, ours)):
        games = blank_rounds(deals, seed)
        games["unconventional"] = 0b1010 if sign > 0 else 0b0101
        play_rounds(games, even, odd, SCRATCH)
        margins += sign * (games["score"][:, 0] - games["score"][:, 1]) / 2
    return float(margins.mean()), float(1.96 * margins.std() / math.sqrt(deals))


@entry
def play_rounds(games: Rounds, even: RolloutWeights, odd: RolloutWeights, work: Workspace) -> None:
    for i in range(len(games)):
        deal(games[i], work.moves)
        play_out(games[i], even, odd, work)
