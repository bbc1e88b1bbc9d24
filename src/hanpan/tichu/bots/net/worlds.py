"""Worlds: ways the unseen cards may lie, and what comes of a move in each."""

from typing import NamedTuple

from hanpan.kernels.declare import Floats, Ints, count, entry, inner
from hanpan.tichu.bots.kernel.batch import Rounds
from hanpan.tichu.bots.kernel.cards import of_rank
from hanpan.tichu.bots.kernel.plays import list_turn
from hanpan.tichu.bots.kernel.round import GRAND, OFFER, Round, draw_cards, open_offers, step, uniform
from hanpan.tichu.bots.net.features import unseen
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import Desk, Weights
from hanpan.tichu.bots.net.player import play_out

_TRIES = 200


class Clues(NamedTuple):
    """What seat 0 knows and believes about the other hands."""

    known: Ints
    """By seat, the cards that it certainly holds."""
    odds: Floats
    """By card and seat, how likely the seat is to hold it. Row 0 of each card is for lying in no hand."""
    unmet: Ints
    """A row for each wish that a seat did not meet: the seat, the top, the wish, its cards played since."""


@entry
def deal_worlds(games: Rounds, clues: Clues, scratch: Ints) -> None:
    """Deal the other three hands anew in each copy of a position, from its own random stream."""
    for i in range(len(games)):
        game = games[i]
        for _ in range(_TRIES):
            if _deal_world(game, clues, scratch) and _could_not_meet(game, clues.unmet, scratch):
                break
        if game.phase == OFFER:
            open_offers(game, game.turn)
            game.offers |= 1


@inner
def _deal_world(game: Round, clues: Clues, scratch: Ints) -> bool:
    """Whether every card found a place that the clues allow. The hands are of the right size either way."""
    room, weights, cards = scratch[:4], scratch[4:8], scratch[8:]
    hidden = unseen(game)
    for seat in range(1, 4):
        room[seat] = count(game.hands[seat]) - count(clues.known[seat])
        game.hands[seat] = clues.known[seat]
        hidden &= ~clues.known[seat]
    left = count(hidden)
    room[0] = left - room[1] - room[2] - room[3]
    # Cards that some seat cannot hold go first, while there is room everywhere.
    bound, free = 0, left
    for place in range(56):
        if hidden >> place & 1:
            if min(clues.odds[place, 1], clues.odds[place, 2], clues.odds[place, 3]) == 0:
                cards[bound], bound = place, bound + 1
            else:
                cards[free - 1], free = place, free - 1
    allowed = True
    for i in range(left):
        pick = i + int(uniform(game) * ((bound if i < bound else left) - i))
        place, cards[pick] = cards[pick], cards[i]
        total = 0
        for seat in range(4):
            total += room[seat] * (int(clues.odds[place, seat] * 2**30) + 1)
            weights[seat] = total
        mark, seat = int(uniform(game) * total), 0
        while weights[seat] <= mark:
            seat += 1
        allowed &= clues.odds[place, seat] > 0
        room[seat] -= 1
        if seat:
            game.hands[seat] |= 1 << place
    if game.phase == GRAND:
        _deal_the_rest(game, cards)
    return allowed


@inner
def _deal_the_rest(game: Round, cards: Ints) -> None:
    rest = unseen(game) & ~(game.hands[1] | game.hands[2] | game.hands[3])
    for i in range(24):
        cards[i], rest = rest & -rest, rest & rest - 1
    for seat in range(4):
        game.undealt[seat] = draw_cards(game, cards, 24 - 6 * seat, 6)


@inner
def _could_not_meet(game: Round, unmet: Ints, scratch: Ints) -> bool:
    for i in range(len(unmet)):
        hand, wish = game.hands[unmet[i, 0]] | unmet[i, 3], unmet[i, 2]
        for j in range(list_turn(hand, unmet[i, 1], wish, scratch)):
            if scratch[j] & of_rank(wish):
                return False
    return True


@entry
def roll_out(games: Rounds, moves: Ints, weights: Weights, desk: Desk, worths: Floats) -> None:
    """Make these moves in each round, let the network finish it, and note its worth to seat 0."""
    for i in range(len(games)):
        game = games[i]
        for j in range(len(moves)):
            step(game, moves[j])
        play_out(game, weights, weights, desk)
        worths[i] = worth(game, 0, game.score[0], game.score[1])
