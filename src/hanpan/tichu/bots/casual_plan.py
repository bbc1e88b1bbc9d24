"""How `casual` sorts a hand into combinations, and how hard that hand is to be rid of.

A combination's burden is about 1 if it needs a lead and will lose it, and below 0 if it wins a lead.
A hand's burden is that of its best split. That split may have more plays than the fewest, which the coach's
`plays_needed` counts: four kings stay a bomb, and an ace stays out of a straight to win a lead.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from hanpan.tichu import DOG, DRAGON, PHOENIX, Card
from hanpan.tichu.rules.cards import ACE
from hanpan.tichu.rules.moves import bombs

# By rank, from the Dog to the Ace.
_SINGLE: Final = (1.1, 0.3, 1.3, 1.26, 1.22, 1.17, 1.12, 1.06, 1.0, 0.92, 0.82, 0.7, 0.52, 0.2, -0.6)
_PAIR: Final = (0, 0, 1.2, 1.15, 1.1, 1.05, 0.98, 0.9, 0.8, 0.7, 0.55, 0.35, 0.1, -0.3, -0.9)
_TRIPLE: Final = (0, 0, 0.9, 0.85, 0.8, 0.75, 0.68, 0.6, 0.5, 0.4, 0.25, 0.1, -0.1, -0.4, -0.9)
_BOMB: Final = -1.2
_DRAGON: Final = -1.0
_PHOENIX: Final = -0.8

_Counts = int
"""How many cards of each rank, four bits a rank."""


class Plan(NamedTuple):
    burden: float
    plays: int


def plan(hand: Sequence[Card]) -> Plan:
    return _plan(tuple(hand))


@lru_cache(maxsize=4096)
def _plan(hand: tuple[Card, ...]) -> Plan:
    if runs := [bomb.cards for bomb in bombs(hand) if len(bomb.cards) > 4]:
        longest = max(runs, key=len)
        return _with(_BOMB, plan([card for card in hand if card not in longest]))
    counts = sum(_one(card.rank) for card in hand if 1 <= card.rank <= ACE)
    best = _split(counts)
    if PHOENIX in hand:
        # It may fill a gap or join a rank, but never makes a bomb.
        stand_ins = [rank for rank in range(2, ACE + 1) if _count(counts, rank) < 3]
        best = min(_with(_PHOENIX, best), *(_split(counts + _one(rank)) for rank in stand_ins))
    if DRAGON in hand:
        best = _with(_DRAGON, best)
    return _with(_SINGLE[0], best) if DOG in hand else best


def _one(rank: int) -> _Counts:
    return 1 << 4 * rank


def _count(counts: _Counts, rank: int) -> int:
    return counts >> 4 * rank & 15


def _with(burden: float, rest: Plan) -> Plan:
    return Plan(rest.burden + burden, rest.plays + 1)


@lru_cache(maxsize=1 << 15)
def _split(counts: _Counts) -> Plan:
    if not counts:
        return Plan(0.0, 0)
    splits = []
    for burden, cards in _uses_of_lowest(counts):
        rest = _split(counts - cards)
        splits.append((rest.burden + burden, rest.plays + 1))
    return Plan(*min(splits))


def _uses_of_lowest(counts: _Counts) -> Iterator[tuple[float, _Counts]]:
    """The combinations that hold the lowest card, each with its burden."""
    low = ((counts & -counts).bit_length() - 1) // 4
    held = _count(counts, low)
    if held == 4:
        yield _BOMB, 4 * _one(low)
        return
    yield _SINGLE[low], _one(low)
    yield from _runs(counts, low, width=1, shortest=5)
    if held == 1:
        return
    yield _PAIR[low], 2 * _one(low)
    yield from _runs(counts, low, width=2, shortest=2)
    if held == 3:
        yield _TRIPLE[low], 3 * _one(low)
    for other in range(low + 1, ACE + 1):
        if held == 3 and _count(counts, other) == 2:
            yield _TRIPLE[low], 3 * _one(low) + 2 * _one(other)
        if _count(counts, other) == 3:
            yield _TRIPLE[other] + 0.2, 2 * _one(low) + 3 * _one(other)


def _runs(counts: _Counts, low: int, width: int, shortest: int) -> Iterator[tuple[float, _Counts]]:
    """Straights are one card wide, and runs of pairs two. The longer and higher, the fewer can follow."""
    cards, high = 0, low
    while _count(counts, high) >= width:
        cards += width * _one(high)
        length = high - low + 1
        if length >= shortest:
            yield max(0.9 - 0.05 * high - 0.15 * width * (length - shortest), 0.0), cards
        high += 1
