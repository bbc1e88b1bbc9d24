"""Guessing the hidden cards: worlds that agree with what a seat knows, the likelier ones more often."""

import math
from ctypes import Structure, c_float, c_int8, c_int64

from hanpan.kernels.declare import Bytes, Floats, entry, inner
from hanpan.parade.bots.kernel import (
    CARDS,
    HAND,
    MOST_SEATS,
    NOT_ENDING,
    Game,
    below,
    clear,
    collect,
    join_line,
    leavers,
)
from hanpan.parade.bots.rollout import casual_cost

_CODES = 96  # more than any card's code

CASUAL, SKILLED = 0, 1  # the two styles that a rival may have
# By style, how likely it is to hold back a card that would have taken fewer points, or as many and is lower.
KEEPS_CHEAPER = (0.05, 0.35)
KEEPS_LOWER = (0.05, 0.9)


class Knowledge(Structure):
    """What the seat on turn knows and believes, and scratch space for a search."""

    _fields_ = (
        ("position", Game),  # with no hidden card in it
        ("world", Game),
        ("trial", Game),
        ("unseen", c_int8 * CARDS),
        ("unseen_size", c_int64),
        # by seat, style and card, of being among its four older cards
        ("odds", c_float * _CODES * 2 * MOST_SEATS),
        ("casual_fit", c_float * MOST_SEATS),  # the log of the chance that casual would have made its plays
        ("skilled", c_float * MOST_SEATS),  # the chance that the seat plays as the network does
    )


@entry
def weigh_plays(known: Knowledge, first_line: Bytes, seats: Bytes, cards: Bytes) -> None:
    """Set `known.odds` and `known.casual_fit` from the plays made since the deal."""
    game, unseen = known.trial, known.unseen[: known.unseen_size]
    known.odds[:] = 1
    clear(game)
    for card in first_line:
        join_line(game, card)
    for at in range(len(cards)):
        share = _weigh_play(known.odds[seats[at]], game, cards[at], unseen)
        known.casual_fit[seats[at]] += (HAND - 1) * math.log(share)
        game.line ^= leavers(game, cards[at])
        join_line(game, cards[at])


@entry
def lay_out(game: Game, line: Bytes, owners: Bytes, collected: Bytes) -> None:
    """Set the line and the collections."""
    clear(game)
    for at in range(len(collected)):
        join_line(game, collected[at])  # as in play, a collected card leaves a spent slot behind
        collect(game, owners[at], collected[at])
    game.line = 0
    for card in line:
        join_line(game, card)


@inner
def _weigh_play(odds: Floats, game: Game, played: int, unseen: Bytes) -> float:
    """Learn from a card that a seat is about to play: the four that it keeps were probably no better.

    Returns the chance that casual would have played it rather than any one of them.
    """
    cost = casual_cost(game, played)
    casual = skilled = 0.0
    for card in unseen:
        other = casual_cost(game, card)
        for style in range(2):
            keeps = KEEPS_CHEAPER[style] if other >> 16 < cost >> 16 else KEEPS_LOWER[style]
            held = (odds[style, card] * (HAND - 1) + 1) / HAND  # one card in five is newly drawn
            odds[style, card] = held * (1.0 if other > cost else keeps)
        casual, skilled = casual + odds[CASUAL, card], skilled + odds[SKILLED, card]
    for card in unseen:
        odds[CASUAL, card] *= len(unseen) / casual
        odds[SKILLED, card] *= len(unseen) / skilled
    return casual / len(unseen)


@inner
def _take(unseen: Bytes, left: int, place: int) -> int:
    """Move a card behind the first `left` - 1, which are the ones not yet dealt."""
    card: int = unseen[place]
    unseen[place] = unseen[left - 1]
    unseen[left - 1] = card
    return card


@inner
def _likely_place(game: Game, odds: Floats, unseen: Bytes, left: int) -> int:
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
def deal_unseen(game: Game, seat: int, skilled: int, odds: Floats, unseen: Bytes) -> None:
    """Deal the unseen cards to the seat's rivals, of whom those in a mask are skilled, and to the pile."""
    left = len(unseen)
    for step in range(1, game.seats):
        rival = (seat + step) % game.seats
        likely = odds[rival, skilled >> rival & 1]
        for place in range(HAND - 1):
            game.hands[rival, place] = _take(unseen, left, _likely_place(game, likely, unseen, left))
            left -= 1
    for step in range(1, game.seats):
        if game.last_turns == NOT_ENDING or step < game.last_turns:  # it has not played its last turn
            game.hands[(seat + step) % game.seats, HAND - 1] = _take(unseen, left, below(game, left))
            left -= 1
    for place in range(game.pile_size):
        game.pile[place] = _take(unseen, left, below(game, left))
        left -= 1
