"""A quick estimate of how many plays a hand needs, as an input of the network.

It is not always the true least number, which the coach's `plays_needed` finds far more slowly. The shipped
weights were trained on exactly this estimate, so changing it means training again.
"""

from hanpan.kernels.declare import count, inner
from hanpan.tichu.bots.kernel.cards import (
    DOG,
    DRAGON,
    PHOENIX,
    RANKS,
    SUITED,
    above,
    at_least,
    bomb_cards,
    lowest,
    straight_starts,
    tally,
)

# A plan costs this much a play. The rest of its cost breaks ties against lone cards, low ones most.
_PLAY = 32
_WILD = 28  # Spending the Phoenix on a straight costs nearly a play.


@inner
def _cost_of_sets(counts: int) -> int:
    """The cost of playing a tally with no straight."""
    twos, threes = at_least(counts, 2), at_least(counts, 3)
    singles, pairs = at_least(counts, 1) & ~twos, twos & ~threes
    runs = pairs & ~(pairs << 4)
    full_houses = min(count(threes), count(runs & ~(pairs >> 4)))
    plays = count(singles) + count(runs) + count(threes) - full_houses
    return _PLAY * plays + count(singles) + count(singles & ~above(10))


@inner
def _next_straight(held: int, wild: int, span: int) -> int:
    """The straight after `span` (or the first, after 0) among these ranks; 0 when there is no more."""
    longer = span | span << 4
    if span and longer <= RANKS and count(longer & ~held) <= wild:
        return longer
    starts = straight_starts(held, wild) & above(lowest(span))
    return (starts & -starts) * 0x11111


@inner
def _best_straights(counts: int, wild: int) -> tuple[int, int, int]:
    """After the best choice of up to two straights: the cost, the tally left and the Phoenix left."""
    best = _cost_of_sets(counts), counts, wild
    held = at_least(counts, 1)
    first = _next_straight(held, wild, 0)
    while first:
        rest, spent = counts - (first & held), count(first & ~held)
        cost = _PLAY + _cost_of_sets(rest) + spent * _WILD
        if cost < best[0]:
            best = cost, rest, wild - spent
        still = at_least(rest, 1)
        second = _next_straight(still, wild - spent, 0)
        while second:
            last, both = rest - (second & still), spent + count(second & ~still)
            cost = 2 * _PLAY + _cost_of_sets(last) + both * _WILD
            if cost < best[0]:
                best = cost, last, wild - both
            second = _next_straight(still, wild - spent, second)
        first = _next_straight(held, wild, first)
    return best


@inner
def plan(hand: int) -> tuple[int, int]:
    """How many plays empty the hand, and the tally of what is then in no straight or bomb."""
    bombs = bomb_cards(hand)
    wild = count(hand & PHOENIX)
    cost, rest, wild_left = _best_straights(tally(hand & ~bombs), wild)
    cost -= (wild - wild_left) * _WILD
    if wild_left:
        joined = _PLAY + _cost_of_sets(rest)
        ranks = at_least(rest, 1) & ~at_least(rest, 3) & SUITED
        while ranks:
            joined = min(joined, _cost_of_sets(rest + (ranks & -ranks)))
            ranks &= ranks - 1
        cost += joined - _cost_of_sets(rest)
    return cost // _PLAY + min(1, bombs) + count(hand & (DOG | DRAGON)), rest
