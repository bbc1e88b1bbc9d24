"""How the network decides: on a move by its scores, and on a call by its chance of going out first."""

import math

from hanpan.kernels.declare import Floats, entry, inner
from hanpan.tichu.bots.kernel.batch import Rounds
from hanpan.tichu.bots.kernel.round import GRAND, NOBODY, OFFER, OVER, TURN, Round, may_call, step
from hanpan.tichu.bots.net.features import write_move, write_view
from hanpan.tichu.bots.net.manners import list_candidates
from hanpan.tichu.bots.net.match import break_even
from hanpan.tichu.bots.net.network import FIRST, Desk, Weights, forward
from hanpan.tichu.bots.net.plan import plan

# How far above break-even the chance must be. A Grand Tichu also gives up calling later, knowing more.
TICHU_MARGIN, GRAND_MARGIN = 0.0, 0.05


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
def think(game: Round, weights: Weights, desk: Desk, n: int, with_heads: bool) -> None:
    """Score the first `n` of `desk.moves`."""
    desk.sight[:] = 0
    write_view(desk.sight, game)
    plays = plan(game.hands[game.actor])[0]
    for i in range(n):
        row = desk.move_rows[i]
        row[:] = 0
        write_move(row, game, desk.moves[i], plays)
    forward(weights, desk, n, with_heads)


@inner
def first_chance(desk: Desk) -> float:
    return 1 / (1 + math.exp(-desk.heads[FIRST]))


@inner
def call_bar(game: Round, stake: int) -> float:
    """The chance of going out first above which the actor calls."""
    return break_even(game, game.actor & 1, stake) + (GRAND_MARGIN if stake == 200 else TICHU_MARGIN)


@inner
def is_last_chance(game: Round, move: int) -> bool:
    """Whether this move closes the actor's call. Until then, waiting costs nothing and shows more."""
    return bool(game.phase == GRAND or (move and (game.phase == TURN or game.phase == OFFER)))


@inner
def best_of(scores: Floats, n: int) -> int:
    best = 0
    for i in range(1, n):
        if scores[i] > scores[best]:
            best = i
    return best


@inner
def decide(game: Round, weights: Weights, desk: Desk) -> tuple[int, int]:
    """The stake that the actor calls now, or else 0 and its move."""
    n = list_candidates(game, desk.moves)
    stake = open_stake(game)
    if n == 1 and not (stake and is_last_chance(game, desk.moves[0])):
        return 0, desk.moves[0]
    think(game, weights, desk, n, stake > 0)
    move = desk.moves[best_of(desk.scores, n)]
    if stake and is_last_chance(game, move) and first_chance(desk) > call_bar(game, stake):
        return stake, 0
    return 0, move


@inner
def carry_out(game: Round, stake: int, move: int) -> None:
    """Make a call or a move. After calling Tichu the same seat decides again."""
    if stake == 100:
        game.calls[game.actor] = stake
    else:
        step(game, 1 if stake else move)


@inner
def play_out(game: Round, even: Weights, odd: Weights, desk: Desk) -> None:
    """Finish the round, with a network for each team."""
    while game.phase != OVER:
        stake, move = decide(game, odd if game.actor & 1 else even, desk)
        carry_out(game, stake, move)


@entry
def consider(games: Rounds, weights: Weights, desk: Desk) -> tuple[int, int, float]:
    """Fill the desk for the first round's actor. Returns its number of moves, its open stake, and the bar."""
    game = games[0]
    n = list_candidates(game, desk.moves)
    think(game, weights, desk, n, n > 0)
    return n, open_stake(game), call_bar(game, 200 if game.phase == GRAND else 100)
