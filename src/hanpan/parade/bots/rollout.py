"""The quick ways of playing that finish a game inside the kernel, and what a finished game is worth."""

import math

from hanpan.kernels.declare import count as count_bits
from hanpan.kernels.declare import inner
from hanpan.parade.bots.kernel import (
    COLOURS,
    HAND,
    PAIRS,
    Game,
    colour_of,
    count_scores,
    face_points,
    keep,
    leavers,
    most_elsewhere,
    places_of,
    value_of,
    win_share,
)

# Winning is most of a game's worth. The rest is the margin, so that a bot far ahead or behind still tries.
MARGIN_WEIGHT = 0.2
MARGIN_SCALE = 12.0
_DOUBT = 4.0  # points by which the rivals' last cards may yet change a lead


@inner
def casual_cost(game: Game, card: int) -> int:
    """Casual's order of preference: the fewest face points, then the fewest cards, then the lowest card."""
    taken = leavers(game, card)
    return face_points(game, taken) << 16 | count_bits(taken) << 8 | value_of(card) << 4 | colour_of(card)


@inner
def casual_play(game: Game) -> int:
    cheapest = 1 << 40
    for place in range(HAND):
        cheapest = min(cheapest, casual_cost(game, game.hands[game.turn, place]) * 8 + place)
    return cheapest & 7


@inner
def _added_score(game: Game, seat: int, colour: int, cards: int, points: int) -> int:
    needed = most_elsewhere(game, seat, colour) + game.majority_lead
    count, face = game.counts[seat, colour], game.points[seat, colour]
    before: int = count if count >= needed else face
    after: int = count + cards if count + cards >= needed else face + points
    return after - before


@inner
def casual_keep(game: Game, seat: int) -> int:
    """The pair that gives the seat the lowest score against the collections as they stand."""
    cheapest = 1 << 40
    for pair in range(PAIRS):
        first, second = places_of(pair)
        one, other = game.hands[seat, first], game.hands[seat, second]
        face = value_of(one) + value_of(other)
        if colour_of(one) == colour_of(other):
            added = _added_score(game, seat, colour_of(one), 2, face)
        else:
            added = _added_score(game, seat, colour_of(one), 1, value_of(one))
            added += _added_score(game, seat, colour_of(other), 1, value_of(other))
        cheapest = min(cheapest, (added * 32 + face) * 8 + pair)
    return cheapest & 7


@inner
def competitive_keep(game: Game, seat: int) -> int:
    """The pair that leaves the seat best placed against every rival: it also takes majorities away."""
    best, least_danger = 0, 1e30
    for pair in range(PAIRS):
        _count_pair(game, seat, pair, 1)
        count_scores(game)
        _count_pair(game, seat, pair, -1)
        danger = 0.0
        for other in range(game.seats):
            if other != seat:
                danger += math.exp((game.scores[seat] - game.scores[other]) / MARGIN_SCALE)
        if danger < least_danger:
            best, least_danger = pair, danger
    return best


@inner
def worthiest_keep(game: Game, seat: int) -> int:
    """The pair with the most worth against the collections as they stand. Far behind, it saves points.

    A majority that one more card of a rival's would take away counts half.
    """
    best, most = 0, -1.0
    for pair in range(PAIRS):
        _count_pair(game, seat, pair, 1)
        count_scores(game)
        for colour in range(COLOURS):
            count = game.counts[seat, colour]
            if count == most_elsewhere(game, seat, colour) + game.majority_lead:
                game.scores[seat] += (game.points[seat, colour] - count) // 2
        _count_pair(game, seat, pair, -1)
        odds = 0.0
        for other in range(game.seats):
            odds += math.exp((game.scores[seat] - game.scores[other]) / _DOUBT)
        expected = (1 - MARGIN_WEIGHT) / odds + _margin_worth(game, seat)
        if expected > most:
            best, most = pair, expected
    return best


@inner
def _count_pair(game: Game, seat: int, pair: int, sign: int) -> None:
    for place in places_of(pair):
        card = game.hands[seat, place]
        game.counts[seat, colour_of(card)] += sign
        game.points[seat, colour_of(card)] += sign * value_of(card)


@inner
def choose_pairs(game: Game, skilled: int) -> int:
    """Every seat's choice, three bits a seat. Those in the mask keep competitively, the rest as casual."""
    pairs = 0
    for seat in range(game.seats):
        pairs |= (
            competitive_keep(game, seat) if skilled >> seat & 1 else casual_keep(game, seat)
        ) << 3 * seat
    return pairs


@inner
def finish(game: Game, pairs: int) -> None:
    for seat in range(game.seats):
        keep(game, seat, pairs >> 3 * seat & 7)
    count_scores(game)


@inner
def worth(game: Game, seat: int) -> float:
    """What a scored game is worth to a seat, from 0 to 1."""
    return (1 - MARGIN_WEIGHT) * win_share(game, seat) + _margin_worth(game, seat)


@inner
def _margin_worth(game: Game, seat: int) -> float:
    margin = 0.0
    for other in range(game.seats):
        margin += (game.scores[other] - game.scores[seat]) / (game.seats - 1)
    return MARGIN_WEIGHT / (1 + math.exp(-margin / MARGIN_SCALE))
