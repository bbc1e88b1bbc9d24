"""What people agree on with a partner: the exchange, and the usual wish."""

from hanpan.kernels.declare import count, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    SUITED,
    bomb_cards,
    highest,
    of_rank,
)
from hanpan.tichu.bots.kernel.round import GIVE, Round


@inner
def follows_conventions(game: Round, seat: int) -> bool:
    return not game.unconventional >> seat & 1


@inner
def is_weak(hand: int) -> bool:
    """At most one Ace, Dragon, Phoenix or bomb."""
    return count(hand & (of_rank(ACE) | DRAGON | PHOENIX)) + (bomb_cards(hand) != 0) <= 1


@inner
def _place_in_order(card: int) -> int:
    """Even ranks upwards, then the cards without a rank, then odd ranks downwards."""
    rank = highest(card & (SUITED | MAHJONG))
    if not rank:
        return 20
    return 40 - rank if rank & 1 else rank


@inner
def _opponent_has_called(game: Round) -> bool:
    return bool(game.calls[game.actor ^ 1] or game.calls[game.actor ^ 3])


@inner
def should_swap(game: Round, for_next: int, for_previous: int) -> bool:
    """Whether the odd and even rule sends the actor's cards for the opponents the other way round.

    The Dog has no rank, and goes where the actor likes once an opponent has called.
    """
    if (for_next | for_previous) & DOG and _opponent_has_called(game):
        return False
    return follows_conventions(game, game.actor) and _place_in_order(for_next) < _place_in_order(for_previous)


@inner
def in_order(game: Round, move: int) -> int:
    """The move to make. Before the last card of an exchange, this may swap it with the one before."""
    seat = game.actor
    for_next: int = game.given[seat, (seat + 1) & 3]
    if game.phase != GIVE or not for_next or not should_swap(game, for_next, move):
        return move
    game.given[seat, (seat + 1) & 3] = move
    game.hands[seat] ^= move | for_next
    return for_next


@inner
def usual_wish(game: Round) -> int:
    """With a lone Mah Jong, the rank given to the next seat. 0 if it is gone, or a call matters more."""
    seat, after = game.actor, (game.actor + 1) & 3
    if not follows_conventions(game, seat) or game.top & DECK != MAHJONG or _opponent_has_called(game):
        return 0
    return highest(game.given[seat, after] & SUITED & ~game.played[after])
