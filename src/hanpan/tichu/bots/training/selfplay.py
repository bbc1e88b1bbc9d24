"""Rounds of self-play, written down for the learner, and duels that measure a network."""

import math
from typing import NamedTuple

import numpy as np

from hanpan.kernels.declare import Bytes, Floats, entry, inner
from hanpan.tichu.bots.kernel.batch import Rounds, blank_rounds
from hanpan.tichu.bots.kernel.plays import MAX_MOVES
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, NOBODY, OVER, Round, deal, draw, uniform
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
from hanpan.tichu.bots.net.manners import list_candidates
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import Desk, Weights, new_desk
from hanpan.tichu.bots.net.player import (
    best_of,
    call_bar,
    carry_out,
    first_chance,
    is_last_chance,
    open_stake,
    play_out,
    think,
)

DECISION = np.dtype(
    [
        ("start", "i8"),  # where its moves begin in `move_rows`
        ("moves", "i8"),
        ("chosen", "i8"),
        ("seat", "i8"),
        ("log_chance", "f4"),  # of the chosen move
        ("learner", "f4"),  # 0 if the plain player chose
        ("first", "f4"),  # whether the seat went out first; -1 if that was already settled
        ("result", "f4"),  # the round's worth to the seat, in hundreds of points
        ("last", "i8"),  # whether the round has no later decision
    ],
    align=True,
)
_MOST_DECISIONS = 400  # More than a round can have.
_SEAT_WIDTH = 56  # Of each seat's part, at the end of the critic's row.


class Experience(NamedTuple):
    decisions: Rounds
    views: Bytes
    tables: Bytes
    holdings: Bytes  # what the other three seats hold, for the network to guess
    move_rows: Bytes


def new_experience(decisions: int) -> Experience:
    room = decisions + _MOST_DECISIONS
    return Experience(
        np.zeros(room, DECISION),
        np.zeros((room, VIEW_SIZE), np.int8),
        np.zeros((room, TABLE_SIZE), np.int8),
        np.zeros((room, 3 * FACES), np.int8),
        np.zeros((12 * decisions + _MOST_DECISIONS * MAX_MOVES, MOVE_SIZE), np.int8),
    )


@entry
def self_play(games: Rounds, weights: Weights, desk: Desk, out: Experience) -> tuple[int, int]:
    """Play whole rounds until `out` is full. Returns how many rounds and decisions there were."""
    game = games[0]
    rounds = used = rows = 0
    while (
        used < len(out.decisions) - _MOST_DECISIONS
        and rows < len(out.move_rows) - _MOST_DECISIONS * MAX_MOVES
    ):
        begin = used
        used, rows = _play_round(game, weights, desk, out, used, rows)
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
def _set_table(game: Round) -> int:
    """Choose a match score, and return a bit for each seat that the plain player takes."""
    fresh = draw(game, 10) < 6
    for team in range(2):
        game.totals[team] = 0 if fresh else 995 - 5 * min(draw(game, 260), draw(game, 400))
    company, seat = draw(game, 10), draw(game, 4)
    if company == 0:
        return 1 << seat
    return 5 << (seat & 1) if company == 1 else 0


@inner
def _play_round(
    game: Round, weights: Weights, desk: Desk, out: Experience, used: int, rows: int
) -> tuple[int, int]:
    deal(game, desk.moves)
    plain_seats = _set_table(game)
    daring = draw(game, 1 << 24)
    while game.phase != OVER:
        n, stake, seat = list_candidates(game, desk.moves), open_stake(game), game.actor
        if n == 1 and not (stake and is_last_chance(game, desk.moves[0])):
            carry_out(game, 0, desk.moves[0])
            continue
        think(game, weights, desk, n, stake > 0)
        plain = plain_seats >> seat & 1
        if plain:
            for i in range(n):
                desk.scores[i] = 8 * desk.move_rows[i, GUESS] / ONE
        decision = out.decisions[used]
        decision.chosen, decision.log_chance = _sample(game, desk.scores, n)
        decision.start, decision.moves, decision.seat, decision.learner = rows, n, seat, 1 - plain
        decision.first = 0 if game.first == NOBODY else -1
        _write_down(game, desk, out, used, plain_seats)
        used, rows = used + 1, rows + n
        # Each seat's bar for a call is a little off, so that calls on either side of it are tried.
        # The plain player calls as people do: as soon as its hand looks good enough.
        move = desk.moves[decision.chosen]
        off = ((daring >> 6 * seat & 63) / 63 - 0.55) * (0.4 if plain else 0.2)
        timely = plain or is_last_chance(game, move)
        calling = stake and timely and first_chance(desk) > call_bar(game, stake) + off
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
def _write_down(game: Round, desk: Desk, out: Experience, at: int, plain_seats: int) -> None:
    decision, view, table, holdings = out.decisions[at], out.views[at], out.tables[at], out.holdings[at]
    for j in range(VIEW_SIZE):
        view[j] = desk.sight[j]
    for i in range(decision.moves):
        row, source = out.move_rows[decision.start + i], desk.move_rows[i]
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


def duel(ours: Weights, theirs: Weights, deals: int, seed: int) -> tuple[float, float]:
    """Our lead in points a round over duplicate deals, and half the width of its 95% interval."""
    margins = np.zeros(deals)
    for sign, even, odd in ((1, ours, theirs), (-1, theirs, ours)):
        games = blank_rounds(deals, seed)
        play_rounds(games, even, odd, new_desk())
        margins += sign * (games["score"][:, 0] - games["score"][:, 1]) / 2
    return float(margins.mean()), float(1.96 * margins.std() / math.sqrt(deals))


@entry
def play_rounds(games: Rounds, even: Weights, odd: Weights, desk: Desk) -> None:
    for i in range(len(games)):
        deal(games[i], desk.moves)
        play_out(games[i], even, odd, desk)
