"""Rough chances that a seat can beat a play, if the unseen cards lie at random.

A seat's `share` is its part of the unseen cards. The shipped weights were trained on exactly these estimates.
"""

from hanpan.kernels.declare import count, inner
from hanpan.tichu.bots.kernel.cards import (
    BOMB,
    DECK,
    DRAGON,
    PAIR,
    PAIR_RUN,
    PHOENIX,
    SINGLE,
    STRAIGHT,
    SUITED,
    above,
    at_least,
    kind_of,
    rank_of,
    tally,
)


@inner
def none_of(many: int, chance: float) -> float:
    """Nearly (1 - `chance`) ** `many`."""
    odds = chance / (1.001 - chance)
    return 1 / (1 + many * odds * (1 + 0.5 * (many - 1) * odds))


@inner
def higher_singles(rank: int, hidden: int) -> int:
    return count(hidden & (SUITED & 15 * above(rank) | DRAGON | PHOENIX))


@inner
def set_holds(size: int, rank: int, hidden: int, share: float) -> float:
    """The chance that a seat has no pair, or no triple, above a rank."""
    counts, higher = tally(hidden & SUITED), above(rank)
    ones, twos = count(at_least(counts, 1) & higher), count(at_least(counts, 2) & higher)
    threes, fours = count(at_least(counts, 3) & higher), count(at_least(counts, 4) & higher)
    pairs = twos + 2 * threes + 2 * fours  # ways to hold one, with a little off for those that overlap
    if size == 2:
        return none_of(pairs + count(hidden & PHOENIX) * (ones + twos), share * share)
    return none_of(threes + 2 * fours + count(hidden & PHOENIX) * pairs, share * share * share)


@inner
def beaters(play: int, cards: int, wild: int) -> int:
    """At how many ranks these cards can beat a play, bombs aside."""
    kind, counts, size = kind_of(play), tally(cards & SUITED), count(play & DECK)
    higher = above(rank_of(play))
    if kind == SINGLE:
        return count(cards & SUITED & 15 * higher) + count(cards & DRAGON) + (0 if play & DRAGON else wild)
    if kind in (STRAIGHT, PAIR_RUN):
        each = 2 if kind == PAIR_RUN else 1
        whole, short = at_least(counts, each), at_least(counts, each - 1)
        ends, ends_with_gap = whole, short
        for _ in range(size // each - 1):
            ends, ends_with_gap = ends << 4 & whole, ends << 4 & short | ends_with_gap << 4 & whole
        return count((ends_with_gap if wild else ends) & higher)
    if kind == BOMB:
        return count(at_least(counts, 4) & higher) if size == 4 else 0
    return count(at_least(counts, (2 if kind == PAIR else 3) - wild) & higher)


@inner
def run_holds(play: int, hidden: int, share: float) -> float:
    """The chance that a seat cannot beat a straight, a run of pairs or a bomb."""
    return none_of(beaters(play, hidden, count(hidden & PHOENIX)), share * share * 2 / count(play & DECK))
