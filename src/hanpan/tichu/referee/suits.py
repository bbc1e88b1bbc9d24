"""Suits for Tichu cards that were typed without one.

Suits matter only to one-suit bombs, so there are two ways to fill them in that are worth telling apart:
as mixed as can be, and as alike as can be.
"""

from collections.abc import Sequence

from hanpan.core.refusal import Unreadable, refuse
from hanpan.tichu.rules.cards import DECK, SUITS, Card
from hanpan.tichu.rules.moves import bombs

Group = Sequence[Card | int]


def give_suits(groups: Sequence[Group], wanted: Sequence[Card], one_suit: bool) -> list[tuple[Card, ...]]:
    """Real cards for a hand and then for each play of a trick. The hand takes `wanted` cards if it can."""
    named = {card for group in groups for card in group}
    free = [card for card in DECK if card not in named]
    filled = []
    for place, group in enumerate(groups):
        in_hand = place == 0
        filled.append(_fill(group, free, wanted if in_hand else (), one_suit and in_hand))
        free = [card for card in free if card not in filled[-1]]
    return filled


def pick_from(hand: Sequence[Card], play: Group, one_suit: bool) -> tuple[Card, ...]:
    """Real cards for a play: from the hand, or else ones that the rules will then miss there."""
    return _fill(play, [card for card in DECK if card not in play], hand, one_suit)


def _fill(group: Group, free: Sequence[Card], wanted: Sequence[Card], one_suit: bool) -> tuple[Card, ...]:
    if one_suit:
        ways = [_deal(group, free, wanted, first, 0) for first in range(len(SUITS))]
        return max(ways, key=lambda cards: len(bombs(cards)))
    ways = [_deal(group, free, wanted, first, 1) for first in range(len(SUITS))]
    return min(ways, key=lambda cards: len(bombs(cards)))


def _deal(
    group: Group, free: Sequence[Card], wanted: Sequence[Card], first: int, turn: int
) -> tuple[Card, ...]:
    """Each rank prefers the suit `turn` places on from the one that the rank below prefers."""
    cards: list[Card] = []
    for card in group:
        if isinstance(card, Card):
            cards.append(card)
            continue
        options = [option for option in free if option.rank == card and option not in cards]
        if not options:
            raise Unreadable(refuse("five_of_a_rank", rank=card))
        favourite = first + turn * card
        cards.append(
            min(options, key=lambda each: (each not in wanted, (SUITS.index(each.suit) - favourite) % 4))
        )
    return tuple(cards)
