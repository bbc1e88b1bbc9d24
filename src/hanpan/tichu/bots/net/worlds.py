"""Worlds: ways the unseen cards may lie, and what comes of a move in each."""

import math
from ctypes import c_int64
from typing import Annotated, Any, TypeAlias

from hanpan.kernels.declare import Floats, Ints, Seeds, copy, count, entry, inner
from hanpan.tichu.bots.kernel.cards import of_rank
from hanpan.tichu.bots.kernel.plays import list_turn
from hanpan.tichu.bots.kernel.round import (
    GIVE,
    GRAND,
    NOBODY,
    OFFER,
    OVER,
    TURN,
    Round,
    Rounds,
    draw,
    draw_cards,
    open_offers,
    step,
    uniform,
)
from hanpan.tichu.bots.net.features import unseen
from hanpan.tichu.bots.net.hands import HandWeights, read_seat, score_hand
from hanpan.tichu.bots.net.heuristics import strength
from hanpan.tichu.bots.net.match import worth
from hanpan.tichu.bots.net.network import RolloutWeights, Workspace
from hanpan.tichu.bots.net.player import carry_out, decide, play_out

_MOST_SWEEPS = 100
_RULED_OUT = 1000.0  # What a hand's score loses for each card with which it would have had to meet a wish.

UnmetWishes: TypeAlias = Annotated[Any, c_int64 * 4]
"""A row for each wish that a seat did not meet: the seat, the top, the wish, and its cards played since."""


@entry
def deal_worlds(
    position: Round,
    known: Ints,
    unmet: UnmetWishes,
    sweeps: int,
    seeds: Seeds,
    weights: HandWeights,
    work: Workspace,
    games: Rounds,
) -> None:
    """Fill `games` with copies of a position, with the other three hands dealt anew from each seed.

    `known` has the cards that each seat certainly holds. The rest are dealt at random, and then swapped.
    """
    for seat in range(1, 4):
        read_seat(position, seat, weights, work)
    for i in range(len(games)):
        game = games[i]
        copy(game, position)
        game.random = seeds[i]
        cards, holders = work.unknown[0], work.unknown[1]
        free = _deal_at_random(game, known, cards, holders)
        _swap_cards(game, cards[:free], holders, unmet, sweeps, weights, work)
        if game.phase == GRAND:
            _deal_the_rest(game, cards)
        elif game.phase != GIVE:
            _make_up_exchange(game)
        if game.phase == OFFER:
            open_offers(game, game.turn)
            game.offers |= 1


@inner
def _deal_at_random(game: Round, known: Ints, cards: Ints, holders: Ints) -> int:
    """List the cards that are not known, and who gets each: 0 for nobody. Returns how many there are."""
    hidden, free = unseen(game) & ~(known[1] | known[2] | known[3]), 0
    for seat in range(3, -1, -1):
        room = count(game.hands[seat]) - count(known[seat]) if seat else count(hidden)
        if seat:
            game.hands[seat] = known[seat]
        for _ in range(room):
            cards[free], holders[free] = any_card(game, hidden), seat
            hidden ^= cards[free]
            if seat:
                game.hands[seat] |= cards[free]
            free += 1
    return free


@inner
def _swap_cards(
    game: Round,
    cards: Ints,
    holders: Ints,
    unmet: UnmetWishes,
    sweeps: int,
    weights: HandWeights,
    work: Workspace,
) -> None:
    """Metropolis's method: a swap that makes the hands half as likely is made half of the time."""
    scores = work.scores
    for seat in range(4):
        scores[seat] = _score(game, seat, game.hands[seat], unmet, weights, work)
    for sweep in range(_MOST_SWEEPS):
        if sweep >= sweeps and min(scores[1], scores[2], scores[3]) > -_RULED_OUT / 2:
            return
        for i in range(len(cards)):
            j = draw(game, len(cards))
            one, other, both = holders[i], holders[j], cards[i] | cards[j]
            if one == other:
                continue
            first = _score(game, one, game.hands[one] ^ both, unmet, weights, work)
            second = _score(game, other, game.hands[other] ^ both, unmet, weights, work)
            if uniform(game) < math.exp(min(0.0, first + second - scores[one] - scores[other])):
                game.hands[one] ^= both if one else 0
                game.hands[other] ^= both if other else 0
                scores[one], scores[other], cards[i], cards[j] = first, second, cards[j], cards[i]


@inner
def _score(
    game: Round, seat: int, hand: int, unmet: UnmetWishes, weights: HandWeights, work: Workspace
) -> float:
    if not seat or not hand:
        return 0.0
    score = score_hand(game, seat, hand, weights, work)
    for i in range(len(unmet)):
        wished = of_rank(unmet[i, 2])
        if unmet[i, 0] == seat and _can_play(hand | unmet[i, 3], unmet[i, 1], unmet[i, 2], work.moves[:]):
            score -= _RULED_OUT * max(1, count(hand & wished))
    return score


@inner
def _can_play(hand: int, top: int, wish: int, scratch: Ints) -> bool:
    if hand & of_rank(wish):
        for i in range(list_turn(hand, 1, top, wish, scratch)):
            if scratch[i] & of_rank(wish):
                return True
    return False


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
            card = any_card(game, cards)
            for _ in range(4):
                other = any_card(game, cards)
                card = other if (strength(other) > strength(card)) == (giver == seat ^ 2) else card
            game.given[giver, seat] = card
            cards ^= card


@inner
def any_card(game: Round, cards: int) -> int:
    for _ in range(draw(game, count(cards))):
        cards &= cards - 1
    return cards & -cards


@entry
def roll_out(
    games: Rounds,
    stake: int,
    moves: Ints,
    weights: RolloutWeights,
    work: Workspace,
    worths: Floats,
    leaders: Ints,
) -> None:
    """Have seat 0 call and move in each round, and let the network finish it.

    Note its worth to seat 0, and who next had the lead, if anybody did.
    """
    for i in range(len(games)):
        game = games[i]
        game.calls[0] += stake
        for j in range(len(moves)):
            step(game, moves[j])
        while game.phase != OVER and (game.top or game.phase != TURN):
            called, move = decide(game, weights, work)
            carry_out(game, called, move)
        leaders[i] = NOBODY if game.phase == OVER else game.turn
        play_out(game, weights, work)
        worths[i] = worth(game, 0, game.score[0], game.score[1])
