"""How a hand falls into combinations.

The coach states these as facts, so they come from the rules themselves. The bots' two ways of splitting a
hand, `casual_plan` and `net.plan`, are quick judgements that sometimes need a play more.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from hanpan.tichu import DOG, DRAGON, PHOENIX, Card, Combination
from hanpan.tichu.rules.cards import TEN
from hanpan.tichu.rules.combinations import SINGLES
from hanpan.tichu.rules.moves import plays

Hand = tuple[Card, ...]
Plan = tuple[Combination, ...]

_PLAY: Final = 10_000


def plan(hand: Hand) -> Plan:
    """A sorted hand in the fewest plays that leave its bombs whole, with as few low singles as can be."""
    return _cheapest(hand)[1]


def plays_needed(hand: Hand) -> int:
    return len(plan(hand))


@lru_cache(maxsize=1 << 14)
def _cheapest(hand: Hand) -> tuple[int, Plan]:
    if not hand:
        return 0, ()
    splits = []
    for play in first_plays(hand):
        cost, rest = _cheapest(without(hand, play.cards))
        splits.append((cost + _cost(play), (play, *rest)))
    return min(splits, key=lambda split: split[0])


def first_plays(hand: Hand) -> list[Combination]:
    """Every way to split a sorted hand has one of these, which use the rank of its first card."""
    if hand[0] in (DOG, DRAGON):
        return [SINGLES[hand[0]]]
    return [play for play in plays(hand, None) if play.holds(hand[0].rank)]


def _cost(play: Combination) -> int:
    if play.kind == "bomb":
        return -14 * _PLAY
    return _PLAY + (20 - play.cards[0].rank if play.kind == "single" else 0)


def whole_bombs(hand: Hand) -> int:
    return sum(play.kind == "bomb" for play in plan(hand))


def low_singles(hand: Hand) -> int:
    """How many cards from the Mah Jong to the 10 the plan leaves to be played alone."""
    return sum(len(play.cards) == 1 and 1 <= play.cards[0].rank <= TEN for play in plan(hand))


def broken_by(hand: Hand, left: Hand) -> Combination | None:
    """The longest play of the hand's plan of which some is `left`, but too little to make it."""
    still = {_name(play) for play in plays(without(left, [PHOENIX]), None)}
    broken = [
        play
        for play in plan(hand)
        if PHOENIX not in play.cards and not set(play.cards).isdisjoint(left) and _name(play) not in still
    ]
    return max(broken, key=lambda play: len(play.cards), default=None)


def _name(play: Combination) -> tuple[str, float, int]:
    return play.kind, play.rank, len(play.cards)


def without(cards: Hand, gone: Iterable[Card]) -> Hand:
    gone = set(gone)
    return tuple(card for card in cards if card not in gone)
