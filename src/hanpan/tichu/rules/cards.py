"""The 56 cards."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Final

from hanpan.core.card import CARD_WORDS, BaseCard
from hanpan.core.refusal import Unreadable, quote, refuse

SUITS: Final = "rgbs"
RANK_LETTERS: Final = dict(zip(range(2, 15), "23456789TJQKA", strict=True))
TEN: Final = 10
JACK: Final = 11
KING: Final = 13
ACE: Final = 14


class Card(BaseCard):
    """`Card("Tr")` is the red ten. Sort cards with `by_rank`, not as text."""

    __slots__ = ("order", "points", "rank", "suit")
    rank: int
    """2 to 14. The Dog is 0, the Mah Jong 1, the Phoenix 15 and the Dragon 16, as they lie in a hand."""
    suit: str
    """One of `r g b s`; empty for the four special cards."""
    points: int
    order: int
    """Its place in `DECK`."""

    def __new__(cls, notation: str) -> "Card":
        try:
            return _CARDS[notation]
        except KeyError:
            raise Unreadable(refuse("unknown_card", text=quote(notation))) from None


_CARDS: dict[str, Card] = {}


def _make(notation: str, rank: int, suit: str = "", points: int = 0) -> Card:
    card = str.__new__(Card, notation)
    card.rank, card.suit, card.points, card.order = rank, suit, points, len(_CARDS)
    _CARDS[notation] = card
    return card


DOG: Final = _make("dog", 0)
MAHJONG: Final = _make("mahjong", 1)
for _rank, _letter in RANK_LETTERS.items():
    for _suit in SUITS:
        _make(_letter + _suit, _rank, _suit, {5: 5, 10: 10, 13: 10}.get(_rank, 0))
PHOENIX: Final = _make("phoenix", 15, points=-25)
DRAGON: Final = _make("dragon", 16, points=25)
DECK: Final = tuple(_CARDS.values())
CARD_WORDS.update(
    {card: ("card-tichu", {"suit": card.suit, "rank": card.rank}) for card in DECK if card.suit}
)

_ORDER, _POINTS = attrgetter("order"), attrgetter("points")


def as_cards(known: Iterable[str]) -> tuple[Card, ...]:
    """Cards that have been checked, and may have been given as plain text."""
    return tuple(map(_CARDS.__getitem__, known))


def by_rank(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards from low to high."""
    return tuple(sorted(cards, key=_ORDER))


def card_points(cards: Iterable[Card]) -> int:
    return sum(map(_POINTS, cards))
