"""Every play that a hand can make.

Plays that differ only in suit are listed once, with the suits that keep a one-suit bomb whole.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hanpan.tichu.rules.cards import ACE, DECK, DOG, DRAGON, PHOENIX, SUITS, Card, by_rank
from hanpan.tichu.rules.combinations import DRAGON_RANK, SINGLES, Combination, Kind, single

_Piles = dict[int, list[Card]]
"""The cards of each rank from 1 to 14, in rising order, with the ones to part with first in front."""

# The same combinations come up again and again, and finding one is quicker than making it.
_combination = lru_cache(2**10)(Combination)
_BITS = {card: 1 << 4 * card.rank + SUITS.index(card.suit) if card.suit else 0 for card in DECK}
_FIRST_SUIT = sum(1 << 4 * rank for rank in range(ACE + 1))


def plays(hand: Sequence[Card], top: Combination | None = None, wish: int | None = None) -> list[Combination]:
    """What `hand` may play on its turn. If it can meet the wish, it may not pass either."""
    found = _sort(tuple(hand)).plays(top)
    if wish and any(play.holds(wish) for play in found):
        return [play for play in found if play.holds(wish) or (top and play.kind == "bomb")]
    return found


def can_meet(hand: Sequence[Card], top: Combination | None, wish: int | None) -> bool:
    held = _sort(tuple(hand))
    return wish in held.piles and (top is None or any(play.holds(wish) for play in held.plays(top)))


@lru_cache(2**13)  # a server asks this of every hand at every move
def holds_bomb(hand: tuple[Card, ...]) -> bool:
    return bool(bombs(hand))


def bombs(hand: Sequence[Card], top: Combination | None = None) -> list[Combination]:
    return [bomb for bomb in _sort(tuple(hand)).bombs if top is None or bomb.beats(top)]


class _SortedHand:
    """A hand laid out by rank, as a player holds it."""

    __slots__ = ("bombs", "dog", "dragon", "phoenix", "piles")

    def __init__(self, hand: tuple[Card, ...]) -> None:
        self.dog, self.phoenix, self.dragon = DOG in hand, PHOENIX in hand, DRAGON in hand
        piles: _Piles = {}
        for card in by_rank(hand):
            rank = card.rank
            if rank in piles:
                piles[rank].append(card)
            elif 1 <= rank <= ACE:
                piles[rank] = [card]
        self.piles = piles
        self.bombs = _bombs(piles) if len(hand) >= 4 and _holds_bomb(hand) else []
        if self.bombs:
            precious = {card for bomb in self.bombs if len(bomb.cards) > 4 for card in bomb.cards}
            for pile in piles.values():
                pile.sort(key=precious.__contains__)

    def plays(self, top: Combination | None) -> list[Combination]:
        if top is None:
            return self._leads()
        piles, phoenix, floor = self.piles, self.phoenix, top.rank
        if top.kind == "single":
            found = self._singles(top)
        elif top.kind in ("pair", "triple"):
            found = _sets(top.kind, len(top.cards), piles, phoenix, floor)
        elif top.kind == "full_house":
            found = _full_houses(
                _sets("triple", 3, piles, phoenix, floor), _sets("pair", 2, piles, phoenix, 0)
            )
        elif top.kind in ("straight", "pair_run"):
            found = list(_runs(top.kind, piles, phoenix, floor, len(top.cards)))
        else:
            found = []
        if self.bombs:
            found += [bomb for bomb in self.bombs if bomb.beats(top)]
        return found

    def _leads(self) -> list[Combination]:
        piles, phoenix = self.piles, self.phoenix
        found = self._singles(None)
        if pairs := _sets("pair", 2, piles, phoenix, 0):
            triples = _sets("triple", 3, piles, phoenix, 0)
            found += pairs + triples
            if len(pairs) > 1:
                found += _runs("pair_run", piles, phoenix, 0, None)
                found += _full_houses(triples, pairs)
        if len(piles) + phoenix >= 5:
            found += _runs("straight", piles, phoenix, 0, None)
        return found + self.bombs

    def _singles(self, top: Combination | None) -> list[Combination]:
        floor = top.rank if top else 0
        found = []
        for rank, pile in self.piles.items():
            if rank > floor:
                found.append(SINGLES[pile[0]])
        if self.dog and not top:
            found.append(SINGLES[DOG])
        if self.phoenix and floor <= ACE:
            found.append(single(PHOENIX, top))
        if self.dragon and floor < DRAGON_RANK:
            found.append(SINGLES[DRAGON])
        return found


# A hand is asked about many times before it changes.
_sort = lru_cache(16)(_SortedHand)


def _holds_bomb(hand: Sequence[Card]) -> bool:
    """With a bit for each card, four to a rank: four side by side, or five that are a rank apart."""
    bits = sum(map(_BITS.__getitem__, hand))
    four_of_a_kind = bits & bits >> 1 & bits >> 2 & bits >> 3 & _FIRST_SUIT
    return bool(four_of_a_kind or bits & bits >> 4 & bits >> 8 & bits >> 12 & bits >> 16)


def _bombs(piles: _Piles) -> list[Combination]:
    found = [Combination("bomb", rank, tuple(pile)) for rank, pile in piles.items() if len(pile) == 4]
    runs: dict[str, list[Card]] = {suit: [] for suit in ("", *SUITS)}
    for rank, pile in piles.items():
        for card in pile:
            run = runs[card.suit]
            if run and run[-1].rank != rank - 1:
                run.clear()
            run.append(card)
            found += [Combination("bomb", rank, tuple(run[start:])) for start in range(len(run) - 4)]
    return found


def _sets(kind: Kind, size: int, piles: _Piles, phoenix: bool, floor: float) -> list[Combination]:
    found = []
    for rank, pile in piles.items():
        if len(pile) + phoenix >= size and rank > floor and rank > 1:
            if len(pile) >= size:
                found.append(_combination(kind, rank, tuple(pile[:size])))
            if phoenix:
                found.append(_combination(kind, rank, (*pile[: size - 1], PHOENIX), rank))
    return found


def _full_houses(triples: list[Combination], pairs: list[Combination]) -> list[Combination]:
    found = []
    for triple in triples:
        for pair in pairs:
            if pair.rank != triple.rank and not (pair.phoenix and triple.phoenix):
                cards = pair.cards + triple.cards if pair.rank < triple.rank else triple.cards + pair.cards
                found.append(Combination("full_house", triple.rank, cards, pair.phoenix or triple.phoenix))
    return found


def _runs(kind: Kind, piles: _Piles, phoenix: bool, floor: float, size: int | None) -> Iterator[Combination]:
    """Straights, which are one card wide, and runs of pairs, which are two."""
    width, shortest = (1, size or 5) if kind == "straight" else (2, (size or 4) // 2)
    ranks = [rank for rank, pile in piles.items() if len(pile) >= width]
    needed = shortest - phoenix
    # A run starts on one of its own ranks, or on the Phoenix just below.
    starts: set[int] = set()
    for first, last in zip(ranks, ranks[needed - 1 :], strict=False):
        if last - first < shortest:
            starts.update((first - phoenix, first))
    for low in sorted(starts):
        if low >= width and floor < low + shortest - 1 <= ACE:
            yield from _runs_from(
                kind, piles, phoenix, range(low, low + shortest if size else ACE + 1), shortest
            )


def _runs_from(
    kind: Kind, piles: _Piles, phoenix: bool, ranks: range, shortest: int
) -> Iterator[Combination]:
    width, low = 1 if kind == "straight" else 2, ranks[0]
    cards: list[Card] = []
    gap = None
    for high in ranks:
        step = piles.get(high, [])[:width]
        if len(step) < width:
            if not phoenix or gap or high == 1 or len(step) < width - 1:
                return
            gap = high
            step.append(PHOENIX)
        cards += step
        if high - low + 1 < shortest:
            continue
        if gap:
            yield Combination(kind, high, tuple(cards), gap)
            continue
        if plain := _mixed_suits(cards, piles) if kind == "straight" else tuple(cards):
            yield Combination(kind, high, plain)
        for rank in range(max(low, 2), high + 1) if phoenix else ():
            place = (rank - low + 1) * width - 1
            yield Combination(kind, high, (*cards[:place], PHOENIX, *cards[place + 1 :]), rank)


def _mixed_suits(cards: list[Card], piles: _Piles) -> tuple[Card, ...] | None:
    """The same straight in more than one suit, if the hand has it: in one suit it is always a bomb."""
    if any(card.suit != cards[0].suit for card in cards):
        return tuple(cards)
    for place, card in enumerate(cards):
        if len(piles[card.rank]) > 1:
            return (*cards[:place], piles[card.rank][1], *cards[place + 1 :])
    return None
