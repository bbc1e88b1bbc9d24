"""Cards as people type them."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from hanpan.core.card import names, split_cards, tidy
from hanpan.core.refusal import Unreadable, quote, refuse
from hanpan.tichu.rules.cards import PHOENIX, RANK_LETTERS, Card

_SUITS = names(
    {
        "r": "red star stars 별 빨강 빨간 빨간색",
        "g": "green jade 옥 반지 초록 초록색 녹색",
        "b": "blue pagoda pagodas 탑 파랑 파란 파란색",
        "s": "black sword swords 칼 검정 검은 검은색 검정색",
    }
)
_RANKS = {str(rank): rank for rank in range(2, 11)} | {
    name: rank
    for rank, words in {
        10: "t ten",
        11: "j jack 잭",
        12: "q queen 퀸",
        13: "k king 킹",
        14: "a ace 에이스",
    }.items()
    for name in words.split()
}
_GLOSSARY = Path(__file__).parents[1] / "material" / "glossary.toml"


@cache
def _specials() -> dict[str, str]:
    """The four special cards, by every name that the glossary gives them."""
    found = {"1": "mahjong", "mahjongg": "mahjong"}
    for term in tomllib.loads(_GLOSSARY.read_text("utf-8"))["term"]:
        if "card" in term:
            words = (*term["word"].values(), *term.get("also", ()))
            found |= {tidy(word).replace(" ", ""): term["card"] for word in words}
    return found


class Typed(NamedTuple):
    cards: list[Card | int]
    """A number is a rank that was typed without a suit."""
    phoenix: int | None

    def exact(self) -> tuple[Card, ...]:
        for card in self.cards:
            if isinstance(card, int):
                raise Unreadable(refuse("suit_needed", rank=card))
        return tuple(card for card in self.cards if isinstance(card, Card))


def read_cards(text: str) -> Typed:
    text = re.sub(r" ?= ?", "=", re.sub(r"\bmah[ -]jong", "mahjong", " ".join(tidy(text).split())))
    cards: list[Card | int] = []
    phoenix = None
    for suit, word in split_cards(text, _SUITS, _RANKS):
        name, equals, reading = word.partition("=")
        if word in _RANKS:
            cards.append(Card(RANK_LETTERS[_RANKS[word]] + suit) if suit else _RANKS[word])
        elif word in _specials():
            cards.append(Card(_specials()[word]))
        elif equals and _specials().get(name) == PHOENIX:
            cards.append(PHOENIX)
            phoenix = 1 if reading == "1" else read_rank(reading)
        else:
            raise Unreadable(refuse("unknown_card", text=quote(word)))
    return Typed(cards, phoenix)


def read_rank(text: str) -> int:
    """A rank from 2 to A, as a name, a letter or a number up to 14."""
    word = tidy(text)
    rank = _RANKS.get(word) or (int(word) if word in ("11", "12", "13", "14") else None)
    if rank is None:
        raise Unreadable(refuse("unknown_rank", text=quote(text)))
    return rank


def cards(text: str) -> tuple[Card, ...]:
    """The cards that a person would type as `text`: `"10r, AS 봉황"`."""
    return read_cards(text).exact()
