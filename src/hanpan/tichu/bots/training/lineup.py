"""Who plays each seat of a round of self-play, and how such a round goes on."""

from ctypes import Structure, c_int8, c_int64

from hanpan.kernels.declare import Bytes, inner
from hanpan.tichu.bots.kernel.cards import flush_cards, highest
from hanpan.tichu.bots.kernel.round import GIVE, NOBODY, OVER, Round, draw, uniform
from hanpan.tichu.bots.net.features import GUESS, ONE, write_table
from hanpan.tichu.bots.net.heuristics import list_candidates
from hanpan.tichu.bots.net.network import VALUE, RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import (
    call_bar,
    carry_out,
    first_chance,
    is_last_chance,
    open_stake,
    score_moves,
)

_SEAT_WIDTH = 56  # Of each seat's part of the critic's row.


class Table(Structure):
    """A round, who plays it, and what each seat thought at its last decision, which helps the critic."""

    _fields_ = (
        ("game", Round),
        ("plain", c_int64),  # a bit for each seat that the plain player takes
        ("past", c_int64),  # likewise for the network as it was when the run began
        ("opinions", c_int8 * 2 * 4),
    )


@inner
def choose_lineup(table: Table) -> None:
    """Choose a match score, and who plays each seat."""
    game = table.game
    fresh = draw(game, 10) < 7
    for team in range(2):
        game.totals[team] = 0 if fresh else 995 - 5 * min(draw(game, 260), draw(game, 400))
    kind, seat = draw(game, 100), draw(game, 4)
    one, both = 1 << seat, 5 << (seat & 1)
    table.plain = one if kind < 5 else both if kind < 10 else 0
    table.past = 0 if kind < 10 else one if kind < 18 else both if kind < 26 else 0
    game.unconventional = both if kind >= 94 else (table.plain | table.past) * draw(game, 2)
    table.opinions[:] = 0
    for seat in range(4):
        # Each seat's bars are a little off, so that calls on either side of them are tried.
        spread = 0.4 if table.plain >> seat & 1 else 0.16
        game.caution[seat, 0] = game.caution[seat, 1] = spread * (uniform(game) - 0.5)


@inner
def next_decision(table: Table, weights: RolloutWeights, past: RolloutWeights, work: Workspace) -> int:
    """Make any forced moves, and score the actor's moves. Returns their number, or 0 at the round's end."""
    game = table.game
    while game.phase != OVER:
        n, seat = _list_choices(game, work), game.actor
        if n == 1 and not (open_stake(game) and is_last_chance(game, work.moves[0])):
            carry_out(game, 0, work.moves[0])
            continue
        score_moves(game, past if table.past >> seat & 1 else weights, work, n)
        if table.plain >> seat & 1:
            for i in range(n):
                work.scores[i] = work.move_rows[i, GUESS]
        table.opinions[seat, 0] = int(ONE * max(-7.0, min(7.0, work.heads[VALUE])))
        table.opinions[seat, 1] = int(3 * ONE * first_chance(work))
        return n
    return 0


@inner
def _list_choices(game: Round, work: Workspace) -> int:
    """The candidates, but only one card of a rank to give, unless its suit matters."""
    n = list_candidates(game, work.moves)
    if game.phase != GIVE or flush_cards(game.hands[game.actor]):
        return n
    kept = 1
    for i in range(1, n):
        if highest(work.moves[i]) == 1 or highest(work.moves[i]) != highest(work.moves[kept - 1]):
            work.moves[kept] = work.moves[i]
            kept += 1
    return kept


@inner
def stake_called(table: Table, chance: float, move: int) -> int:
    """What the actor calls before a move, or 0. The plain player calls as people do: as soon as it would."""
    game = table.game
    stake, timely = open_stake(game), table.plain >> game.actor & 1 or is_last_chance(game, move)
    return stake if stake and timely and chance > call_bar(game, stake) else 0


@inner
def write_critic_row(row: Bytes, table: Table) -> None:
    game = table.game
    row[:] = 0
    end = write_table(row, game)
    for offset in range(4):
        seat = (game.actor + offset) & 3
        row[end - 1 - (3 - offset) * _SEAT_WIDTH] = ONE * (table.plain >> seat & 1)
        notes = row[end + 4 * offset :]
        notes[0] = table.opinions[seat, 0] if game.hands[seat] else 0
        notes[1] = table.opinions[seat, 1] if game.first == NOBODY else 0
        notes[2] = ONE * (table.past >> seat & 1)
        notes[3] = ONE * (game.unconventional >> seat & 1)
