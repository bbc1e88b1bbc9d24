"""Par: what `strong` scores on a deal, in one seat, against the bots that a person meets there."""

from random import Random
from typing import Final, NamedTuple

from hanpan.bots.levels import make_bot
from hanpan.bots.play_out import unasked_seats
from hanpan.core.game import DEALER, AnyState, Seat
from hanpan.core.record import Move, Record
from hanpan.games import GAMES

LEVEL: Final = "strong"


class Par(NamedTuple):
    opening: list[Move]
    """The deal, and what the bots decide at the same time as the seat's first move.

    Were they left to the table, their order would depend on the clock, and could change their choices.
    """
    result: int


def play_par(dealt: Record, seat: Seat, seed: str) -> Par:
    """`dealt` holds only a deal. The bots are seeded as a live table with this `seed` seeds them."""
    game, state = dealt.game, dealt.replay()
    moves, opening = list(dealt.moves), list(dealt.moves)
    while not state.points:
        move = _bot_move(game.name, state, seat, seed, moves[-1].seat)
        move = move or Move(DEALER, game.dealer_move(state, Random(seed)))
        if moves == opening and move.seat != seat and seat in state.waiting:
            opening.append(move)
        state.apply(move.seat, move.action)
        moves.append(move)
    return Par(opening, GAMES[game.name].coach().result(state.points[0], seat))


def _bot_move(game: str, state: AnyState, last_to_act: Seat, seed: str, last_mover: Seat) -> Move | None:
    asked = sorted(set(state.waiting) - {DEALER}, key=lambda seat: (seat == last_to_act, seat))
    for seat in [*unasked_seats(state, last_mover), *asked]:
        if legal := state.legal(seat):
            bot = make_bot(game, LEVEL, Random(f"{seed} {state.asked_at(None)} {seat}"))
            if action := (bot.act if seat in asked else bot.interrupt)(state.view(seat), legal):
                return Move(seat, action)
    return None
