"""Worlds: ways the unseen cards may lie, and what comes of a move in each."""

from ctypes import Structure, c_float, c_int64
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import Floats, Ints, Seeds, copy, count, entry, inner
from hanpan.tichu.bots.kernel.cards import of_rank
from hanpan.tichu.bots.kernel.plays import list_turn
from hanpan.tichu.bots.kernel.round import (
    GIVE,
    GRAND,
    OFFER,
    Round,
    Rounds,
    draw,
    draw_cards,
    open_offers,
    step,
    uniform,
)
from hanpan.tichu.bots.net.features import unseen
from hanpan.tichu.bots.net.heuristics import strength
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import play_out

_TRIES = 200


class Clues(Structure):
    """What seat 0 knows and believes about the other hands."""

    _fields_ = (
        ("known", c_int64 * 4),  # by seat, the cards that it certainly holds
        ("odds", c_float * 4 * 56),  # by card and seat, how likely it is held; "seat" 0 stands for undealt
    )


UnmetWishes: TypeAlias = Annotated[Any, c_int64 * 4]
"""A row for each wish that a seat did not meet: the seat, the top, the wish, and its cards played since."""


@entry
def deal_worlds(
    position: Round, clues: Clues, unmet: UnmetWishes, seeds: Seeds, work: Workspace, games: Rounds
) -> None:
    """Fill `games` with copies of a position, with the other three hands dealt anew from each seed."""
    scratch = work.moves[:]
    for i in range(len(games)):
        game = games[i]
        copy(game, position)
        game.random = seeds[i]
        for _ in range(_TRIES):
            if _deal_world(game, clues, scratch) and _could_not_meet(game, unmet, scratch):
                break
        if game.phase != GRAND and game.phase != GIVE:
            _make_up_exchange(game)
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
def _make_up_exchange(game: Round) -> None:
    """What the other three gave each other, which they remember: high cards to a partner, else low ones."""
    for seat in range(1, 4):
        cards = (game.hands[seat] | game.played[seat]) & ~game.given[0, seat]
        for giver in range(1, 4):
            if giver == seat or not cards:
                continue
            card = _any_card(game, cards)
            for _ in range(4):
                other = _any_card(game, cards)
                card = other if (strength(other) > strength(card)) == (giver == seat ^ 2) else card
            game.given[giver, seat] = card
            cards ^= card


@inner
def _any_card(game: Round, cards: int) -> int:
    for _ in range(draw(game, count(cards))):
        cards &= cards - 1
    return cards & -cards


@inner
def _could_not_meet(game: Round, unmet: UnmetWishes, scratch: Ints) -> bool:
    for i in range(len(unmet)):
        hand, wish = game.hands[unmet[i, 0]] | unmet[i, 3], unmet[i, 2]
        for j in range(list_turn(hand, 1, unmet[i, 1], wish, scratch)):
            if scratch[j] & of_rank(wish):
                return False
    return True


@entry
def roll_out(
    games: Rounds, stake: int, moves: Ints, weights: RolloutWeights, work: Workspace, worths: Floats
) -> None:
    """Have seat 0 call and move in each round, let the network finish it, and note its worth to seat 0."""
    for i in range(len(games)):
        game = games[i]
        game.calls[0] += stake
        for j in range(len(moves)):
            step(game, moves[j])
        play_out(game, weights, work)
        worths[i] = worth(game, 0, game.score[0], game.score[1])
