"""Every play that a hand can make.

Plays that differ only in suit are listed once, with the suits that keep a one-suit bomb whole.
"""

from collections.abc import Iterator, Sequence

from hanpan.tichu._cards import ACE, DOG, DRAGON, PHOENIX, SUITS, Card, by_rank
from hanpan.tichu._combinations import Combination, Kind, single

_Piles = dict[int, list[Card]]
"""The cards of each rank from 1 to 14, in rising order, with the ones to part with first in front."""


def plays(hand: Sequence[Card], top: Combination | None = None, wish: int | None = None) -> list[Combination]:
    """What `hand` may play on its turn. If it can meet the wish, it may not pass either."""
    found = unwished_plays(hand, top)
    if wish is not None and any(play.holds(wish) for play in found):
        return [play for play in found if play.holds(wish) or (top and play.kind == "bomb")]
    return found


def can_meet(hand: Sequence[Card], top: Combination | None, wish: int | None) -> bool:
    if wish is None or all(card.rank != wish for card in hand):
        return False
    return top is None or any(play.holds(wish) for play in unwished_plays(hand, top))


def unwished_plays(hand: Sequence[Card], top: Combination | None) -> list[Combination]:
    piles = _piles(hand)
    held_bombs = _bombs(piles)
    if held_bombs:
        precious = {card for bomb in held_bombs if len(bomb.cards) > 4 for card in bomb.cards}
        for pile in piles.values():
            pile.sort(key=precious.__contains__)
    phoenix = PHOENIX in hand
    found: list[Combination] = []
    kind, size, floor = (top.kind, len(top.cards), top.rank) if top else (None, None, 0)
    if kind in (None, "single"):
        found += [single(pile[0]) for rank, pile in piles.items() if rank > floor]
        specials = (single(card, top) for card in (DOG, PHOENIX, DRAGON) if card in hand)
        found += [play for play in specials if top is None or play.beats(top)]
    if kind in (None, "pair"):
        found += _sets("pair", 2, piles, phoenix, floor)
    if kind in (None, "triple"):
        found += _sets("triple", 3, piles, phoenix, floor)
    if kind in (None, "pair_run"):
        found += _runs("pair_run", piles, phoenix, floor, size)
    if kind in (None, "full_house"):
        found += _full_houses(piles, phoenix, floor)
    if kind in (None, "straight"):
        found += _runs("straight", piles, phoenix, floor, size)
    return found + [bomb for bomb in held_bombs if top is None or bomb.beats(top)]


def bombs(hand: Sequence[Card], top: Combination | None = None) -> list[Combination]:
    return [bomb for bomb in _bombs(_piles(hand)) if top is None or bomb.beats(top)]


def _piles(hand: Sequence[Card]) -> _Piles:
    piles: _Piles = {}
    for card in by_rank(hand):
        if 1 <= card.rank <= ACE:
            piles.setdefault(card.rank, []).append(card)
    return piles


def _bombs(piles: _Piles) -> list[Combination]:
    found = [Combination("bomb", rank, tuple(pile)) for rank, pile in piles.items() if len(pile) == 4]
    if len(piles) < 5:
        return found
    runs: dict[str, list[Card]] = {suit: [] for suit in ("", *SUITS)}
    for rank, pile in piles.items():
        for card in pile:
            run = runs[card.suit]
            if run and run[-1].rank != rank - 1:
                run.clear()
            run.append(card)
            if len(run) >= 5:
                found += [Combination("bomb", rank, tuple(run[start:])) for start in range(len(run) - 4)]
    return found


def _sets(kind: Kind, size: int, piles: _Piles, phoenix: bool, floor: float) -> Iterator[Combination]:
    for rank, pile in piles.items():
        if rank > floor and rank > 1:
            if len(pile) >= size:
                yield Combination(kind, rank, tuple(pile[:size]))
            if phoenix and len(pile) >= size - 1:
                yield Combination(kind, rank, (*pile[: size - 1], PHOENIX), rank)


def _full_houses(piles: _Piles, phoenix: bool, floor: float) -> Iterator[Combination]:
    for triple in _sets("triple", 3, piles, phoenix, floor):
        for pair in _sets("pair", 2, piles, phoenix and not triple.phoenix, 0):
            if pair.rank != triple.rank:
                low, high = (pair, triple) if pair.rank < triple.rank else (triple, pair)
                yield Combination(
                    "full_house", triple.rank, low.cards + high.cards, low.phoenix or high.phoenix
                )


def _runs(kind: Kind, piles: _Piles, phoenix: bool, floor: float, size: int | None) -> Iterator[Combination]:
    """Straights, which are one card wide, and runs of pairs, which are two."""
    width, shortest, lowest = (1, 5, 1) if kind == "straight" else (2, 2, 2)
    for low in range(lowest, ACE - shortest + 2):
        cards: list[Card] = []
        gap = None
        for high in range(low, ACE + 1):
            step = piles.get(high, [])[:width]
            if len(step) < width:
                if not phoenix or gap or high == 1 or len(step) < width - 1:
                    break
                gap = high
                step.append(PHOENIX)
            cards += step
            if high - low + 1 < shortest or high <= floor or size not in (None, len(cards)):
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
