"""The kernel's single steps as entry points, so that tests can hold the compiled code to the plain rules."""

from hanpan.kernels.declare import Ints, entry
from hanpan.tichu.bots.kernel.round import Round, list_moves, may_call, step
from hanpan.tichu.bots.net.plan import plan


@entry
def legal_moves(game: Round, out: Ints) -> tuple[int, int]:
    """How many moves the actor has, and whether it may call."""
    return list_moves(game, out), may_call(game, game.actor)


@entry
def make_move(game: Round, move: int) -> None:
    step(game, move)


@entry
def planned_plays(hand: int) -> int:
    return plan(hand)[0]
