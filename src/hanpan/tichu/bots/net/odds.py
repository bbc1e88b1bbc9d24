"""Rough chances that a seat can beat a play, if the unseen cards lie at random.

A seat's `share` is its part of the unseen cards. The shipped weights were trained on exactly these estimates.
"""

from hanpan.kernels.declare import count, inner
from hanpan.tichu.bots.kernel.cards import DRAGON, PHOENIX, SUITED, above, at_least, tally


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
