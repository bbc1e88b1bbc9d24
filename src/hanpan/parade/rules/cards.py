"""The 66 cards, and reading them as people type them."""

from collections.abc import Iterable
from typing import Final

from hanpan.core.card import CARD_WORDS, BaseCard, names, split_cards
from hanpan.core.refusal import Unreadable, quote, refuse

COLOURS: Final = "kpyrgb"
VALUES: Final = range(11)


class Card(BaseCard):
    """`Card("g3")` is the green 3."""

    __slots__ = ("colour", "order", "value")
    colour: str
    """One of `k p y r g b`; `k` is black."""
    value: int
    order: int
    """Its place in `DECK`."""

    def __new__(cls, notation: str) -> "Card":
        try:
            return _CARDS[notation]
        except KeyError:
            raise Unreadable(refuse("unknown_card", text=quote(notation))) from None


def _make(colour: str, value: int) -> Card:
    card = str.__new__(Card, f"{colour}{value}")
    card.colour, card.value, card.order = colour, value, COLOURS.index(colour) * len(VALUES) + value
    return card


DECK: Final = tuple(_make(colour, value) for colour in COLOURS for value in VALUES)
_CARDS: Final[dict[str, Card]] = {card: card for card in DECK}
CARD_WORDS.update({card: ("card-parade", {"colour": card.colour, "value": card.value}) for card in DECK})

_COLOUR_NAMES = names(
    {
        "k": "black 검정 검정색 검은 검은색",
        "p": "purple 보라 보라색",
        "y": "yellow 노랑 노란 노란색",
        "r": "red 빨강 빨간 빨간색",
        "g": "green 초록 초록색 녹색",
        "b": "blue 파랑 파란 파란색",
    }
)
_VALUE_NAMES = {str(value): value for value in VALUES}


def cards(text: str) -> tuple[Card, ...]:
    """The cards that a person would type as `text`: `"g3, K10 초록 7"`."""
    found = []
    for colour, word in split_cards(text, _COLOUR_NAMES, _VALUE_NAMES):
        if not colour:
            raise Unreadable(refuse("unknown_card", text=quote(word)))
        found.append(Card(colour + word))
    return tuple(found)


def by_colour(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: card.order))
