"""Guessing the hidden cards: worlds that agree with what a seat knows, the likelier ones more often."""

import numpy as np
from numpy.typing import NDArray

from hanpan.kernels.declare import inner
from hanpan.parade.bots.kernel import HAND, MOST_SEATS, NOT_ENDING, Game, below
from hanpan.parade.bots.rollout import casual_cost

Cards = NDArray[np.int8]
Hunches = NDArray[np.float32]  # for each seat and card, the odds that it is among the seat's four older cards

# How likely a player is to hold back a card that would have taken fewer points, or as many and is lower.
KEEPS_CHEAPER = 0.1
KEEPS_LOWER = 0.2


def no_hunches() -> Hunches:
    return np.ones((MOST_SEATS, 96), np.float32)


@inner
def observe(hunches: Hunches, game: Game, seat: int, played: int, unseen: Cards) -> None:
    """Learn from a card that a seat is about to play: the four that it keeps were probably no better."""
    cost = casual_cost(game, played)
    odds = hunches[seat]
    total = 0.0
    for card in unseen:
        other = casual_cost(game, card)
        likelihood = 1.0 if other > cost else KEEPS_CHEAPER if other >> 16 < cost >> 16 else KEEPS_LOWER
        odds[card] = (odds[card] * (HAND - 1) + 1) * likelihood  # one card in five is newly drawn
        total += odds[card]
    for card in unseen:
        odds[card] *= len(unseen) / total


@inner
def _take(unseen: Cards, left: int, place: int) -> int:
    """Move a card behind the first `left` - 1, which are the ones not yet dealt."""
    card: int = unseen[place]
    unseen[place] = unseen[left - 1]
    unseen[left - 1] = card
    return card


@inner
def _likely_place(game: Game, odds: NDArray[np.float32], unseen: Cards, left: int) -> int:
    total = 0.0
    for place in range(left):
        total += odds[unseen[place]]
    mark = total * below(game, 1 << 24) / (1 << 24)
    for place in range(left - 1):
        mark -= odds[unseen[place]]
        if mark < 0:
            return place
    return left - 1


@inner
def imagine(game: Game, seat: int, hunches: Hunches, unseen: Cards) -> None:
    """Deal the unseen cards to the seat's rivals and to the pile."""
    left = len(unseen)
    for step in range(1, game.seats):
        rival = (seat + step) % game.seats
        for place in range(HAND - 1):
            game.hands[rival, place] = _take(unseen, left, _likely_place(game, hunches[rival], unseen, left))
            left -= 1
    for step in range(1, game.seats):
        if game.last_turns == NOT_ENDING or step < game.last_turns:  # it has not played its last turn
            game.hands[(seat + step) % game.seats, HAND - 1] = _take(unseen, left, below(game, left))
            left -= 1
    for place in range(game.pile_size):
        game.pile[place] = _take(unseen, left, below(game, left))
        left -= 1
