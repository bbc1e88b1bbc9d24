"""What the cards of every game share: their notation, and reading them as people type them."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, Self

from hanpan.core.refusal import Refusal, Unreadable, quote, refuse

LONGEST_CARD_TEXT = 2000

CARD_WORDS: dict[str, tuple[str, dict[str, str | float]]] = {}
"""The message that names each card, with its params. Each game adds its own deck."""


class BaseCard(str):
    """A card is its own notation, so it prints, compares and goes into JSON as `"Tr"` or `"g3"`."""

    __slots__ = ()

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "str"}


def tidy(text: str) -> str:
    """Lower case, ordinary width, composed Hangul, and no invisible characters."""
    text = unicodedata.normalize("NFKC", text).casefold()
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf").strip()


def names(groups: Mapping[str, str]) -> dict[str, str]:
    """Turn `{"r": "red 빨강"}` into a table from each name, `r` too, to `r`."""
    return {name: key for key, others in groups.items() for name in (key, *others.split())}


def first_repeat(cards: Iterable[str]) -> str | None:
    seen = set()
    for card in cards:
        if card in seen:
            return card
        seen.add(card)
    return None


def check_list(name: str, value: object) -> Refusal | None:
    if isinstance(value, (tuple, list)) or (isinstance(value, Collection) and not isinstance(value, str)):
        return None
    return refuse("field_type", name=name, wanted="list", text=quote(repr(value)))


def check_cards(name: str, cards: Any, deck: Container[str]) -> Refusal | None:
    """Why a program's value is no list of cards. A card may be plain text in the exact notation."""
    if refusal := check_list(name, cards):
        return refusal
    for card in cards:
        if not isinstance(card, str) or card not in deck:
            return refuse("unknown_card", text=quote(card))
    return None


def check_hands(hands: Any, deck: Container[str]) -> Refusal | None:
    return check_list("hands", hands) or next(
        filter(None, (check_cards("hands", hand, deck) for hand in hands)), None
    )


def check_held(hand: Sequence[str], cards: Sequence[str]) -> Refusal | None:
    if len(cards) > 1 and (repeated := first_repeat(cards)):
        return refuse("card_twice", card=repeated)
    for card in cards:
        if card not in hand:
            return refuse("not_in_hand", card=card)
    return None


def split_cards(text: str, suits: Mapping[str, str], ranks: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Cut typed text into (suit, rest) pairs. The suit is empty for a word that has none.

    A suit may stand before or after its rank, joined to it or as a word of its own.
    """
    if len(text) > LONGEST_CARD_TEXT:
        raise Unreadable(refuse("text_too_long", limit=LONGEST_CARD_TEXT))
    for phrase in re.split(r"[,;、/]", tidy(text)):
        words = phrase.split()
        while words:
            word = words.pop(0)
            following = words[0] if words else ""
            if word in suits:
                if following not in ranks:
                    raise Unreadable(refuse("unknown_card", text=quote(word)))
                yield suits[word], words.pop(0)
            elif word in ranks and following in suits and not _suits_lead(words, suits, ranks):
                yield suits[words.pop(0)], word
            else:
                yield _split_word(word, suits, ranks)


def _suits_lead(words: list[str], suits: Mapping[str, str], ranks: Mapping[str, int]) -> bool:
    """Whether each suit in `words` has a rank after it, so that none belongs to the rank before."""
    return all(after in ranks for word, after in zip(words, [*words[1:], ""], strict=True) if word in suits)


def _split_word(word: str, suits: Mapping[str, str], ranks: Mapping[str, int]) -> tuple[str, str]:
    for cut in range(1, min(len(word), 8)):
        head, tail = word[:cut], word[cut:]
        if head in ranks and tail in suits:
            return suits[tail], head
        if head in suits and tail in ranks:
            return suits[head], tail
    return "", word
