"""What a set of cards is, and what it beats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from hanpan.tichu.rules.cards import ACE, DECK, DOG, DRAGON, PHOENIX, Card, by_rank

Kind = Literal["single", "pair", "triple", "pair_run", "full_house", "straight", "bomb", "dog"]
DRAGON_RANK: Final = 15
_OF_ONE_RANK: Final[dict[int, Kind]] = {2: "pair", 3: "triple", 4: "bomb"}


@dataclass(frozen=True, slots=True)
class Combination:
    kind: Kind
    rank: float
    """1 to 14, a half step for the single Phoenix, 15 for the Dragon and 0 for the Dog."""
    cards: tuple[Card, ...]
    """From low to high, with the Phoenix in the place of the card that it stands for."""
    phoenix: int | None = None
    """The rank that the Phoenix stands for, when it is not alone."""

    def beats(self, top: "Combination") -> bool:
        if self.kind == "bomb":
            return top.kind != "bomb" or (len(self.cards), self.rank) > (len(top.cards), top.rank)
        return self.kind == top.kind and len(self.cards) == len(top.cards) and self.rank > top.rank

    def holds(self, rank: int) -> bool:
        """Whether it has a real card of this rank: the Phoenix never meets a wish."""
        return rank in [card.rank for card in self.cards]


SINGLES: Final = {card: Combination("single", card.rank, (card,)) for card in DECK} | {
    DOG: Combination("dog", 0, (DOG,)),
    PHOENIX: Combination("single", 1.5, (PHOENIX,)),
    DRAGON: Combination("single", DRAGON_RANK, (DRAGON,)),
}
"""What each card is when it is led alone."""


def single(card: Card, top: Combination | None = None) -> Combination:
    if card == PHOENIX and top and top.kind == "single":
        return Combination("single", min(top.rank, ACE) + 0.5, (PHOENIX,))
    return SINGLES[card]


def readings(cards: Iterable[Card], top: Combination | None = None) -> list[Combination]:
    """Every combination that exactly these cards make, the highest first.

    There are two only with the Phoenix. `top` matters to a single Phoenix alone.
    """
    cards = tuple(cards)
    return [single(PHOENIX, top)] if cards == (PHOENIX,) else list(_readings(cards))


@lru_cache(2**10)
def _readings(cards: tuple[Card, ...]) -> Sequence[Combination]:
    ordered = by_rank(map(Card, cards))
    if len(ordered) == 1:
        return [single(ordered[0])]
    if not ordered or DOG in ordered or DRAGON in ordered or len(set(ordered)) < len(ordered):
        return []
    if PHOENIX in ordered:
        return _phoenix_readings(ordered[:-1])
    shape = _shape([card.rank for card in ordered])
    if shape is None:
        return []
    kind, rank = shape
    if kind == "straight" and len({card.suit for card in ordered}) == 1:
        kind = "bomb"
    return [Combination(kind, rank, ordered)]


def _phoenix_readings(real: tuple[Card, ...]) -> list[Combination]:
    ranks = [card.rank for card in real]
    found = []
    for stand_in in range(min(ranks[-1] + 1, ACE), max(ranks[0] - 1, 2) - 1, -1):
        shape = _shape(sorted([*ranks, stand_in]))
        if shape and shape[0] != "bomb":
            place = sum(rank <= stand_in for rank in ranks)
            found.append(Combination(*shape, (*real[:place], PHOENIX, *real[place:]), stand_in))
    return found


def _shape(ranks: list[int]) -> tuple[Kind, int] | None:
    """The kind and rank that two or more sorted ranks make, whatever their suits."""
    low, high = ranks[0], ranks[-1]
    if low == high:
        return (_OF_ONE_RANK[len(ranks)], high) if len(ranks) in _OF_ONE_RANK else None
    counts = Counter(ranks)
    sizes = set(counts.values())
    if len(ranks) == 5 and sizes == {2, 3}:
        return "full_house", ranks[2]
    if len(counts) == high - low + 1:
        if sizes == {2}:
            return "pair_run", high
        if sizes == {1} and len(ranks) >= 5:
            return "straight", high
    return None
