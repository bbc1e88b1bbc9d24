"""A table of bots with no clock: who is asked, and in what order."""

from collections.abc import Iterator, Sequence
from random import Random

from hanpan.core.bot import Bot
from hanpan.core.game import DEALER, AnyGame, AnyState, Seat
from hanpan.core.record import Move


def play_out(
    game: AnyGame, state: AnyState, bots: Sequence[Bot], dealer: Random, rounds: int | None = None
) -> Iterator[Move]:
    """Play until the game is over or has had `rounds` rounds. Each move is yielded once it is made."""
    last_mover = DEALER
    while not state.over and (rounds is None or len(state.points) < rounds):
        move = _interruption(state, bots, last_mover) or _awaited_move(game, state, bots, dealer)
        state.apply(move.seat, move.action)
        last_mover = move.seat
        yield move


def unasked_seats(state: AnyState, last_mover: Seat) -> list[Seat]:
    """The seats that are not waited on, in the order in which they get the chance to cut in."""
    waiting = state.waiting
    seats = ((last_mover + step) % state.players for step in range(1, state.players + 1))
    return [seat for seat in seats if seat not in waiting]


def _interruption(state: AnyState, bots: Sequence[Bot], last_mover: Seat) -> Move | None:
    for seat in unasked_seats(state, last_mover):
        if (legal := state.legal(seat)) and (action := bots[seat].interrupt(state.view(seat), legal)):
            return Move(seat, action)
    return None


def _awaited_move(game: AnyGame, state: AnyState, bots: Sequence[Bot], dealer: Random) -> Move:
    seat = state.waiting[0]
    if seat == DEALER:
        return Move(seat, game.dealer_move(state, dealer))
    return Move(seat, bots[seat].act(state.view(seat), state.legal(seat)))
