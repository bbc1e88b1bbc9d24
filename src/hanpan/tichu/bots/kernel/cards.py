"""Cards and plays as 64-bit integers.

A set of cards has four bits a rank, one a suit: rank r is nibble r - 1. The lowest nibble holds the
four special cards. A set of *ranks* has only the lowest bit of each nibble, so a run is a few shifts.
A play is its cards, with its rank in bits 56-59 and its kind in bits 60-62. A pass is 0.
"""

from hanpan.kernels.declare import count, inner, length

MAHJONG, DOG, PHOENIX, DRAGON = 1, 2, 4, 8
DECK = (1 << 56) - 1
SUITED = DECK & ~15
RANKS = DECK // 15
ACE, DRAGON_RANK = 14, 15

PASS, SINGLE, PAIR, TRIPLE, PAIR_RUN, FULL_HOUSE, STRAIGHT, BOMB = range(8)

_FIVES = 15 << 16
_TENS_AND_KINGS = 15 << 36 | 15 << 48
_UP_TO_TEN = RANKS & ((1 << 40) - 1)


@inner
def make_play(kind: int, rank: int, cards: int) -> int:
    """The Dog is a single of rank 0. A single Phoenix has the rank that it lies half a step above."""
    return kind << 60 | rank << 56 | cards


@inner
def kind_of(play: int) -> int:
    return play >> 60


@inner
def rank_of(play: int) -> int:
    return play >> 56 & 15


@inner
def of_rank(rank: int) -> int:
    """The four cards of a rank from 2 to 14; no cards for rank 0."""
    return 15 << 4 * rank >> 4


@inner
def highest(cards: int) -> int:
    """The highest rank among suited cards or ranks; 0 if there is none."""
    return (length(cards) + 3) >> 2


@inner
def lowest(cards: int) -> int:
    return highest(cards & -cards)


@inner
def above(rank: int) -> int:
    """All the ranks higher than this one."""
    return RANKS >> 4 * rank << 4 * rank


@inner
def tally(cards: int) -> int:
    """How many cards there are of each rank, a nibble each. The Mah Jong is rank 1."""
    cards &= SUITED | MAHJONG
    halves = cards - (cards >> 1 & 5 * RANKS)
    return (halves & 3 * RANKS) + (halves >> 2 & 3 * RANKS)


@inner
def at_least(counts: int, many: int) -> int:
    """The ranks of which a tally holds at least so many."""
    return (counts + (8 - many) * RANKS) >> 3 & RANKS


@inner
def straight_starts(ranks: int, wild: int) -> int:
    """The ranks from which five in a row are held, but for `wild` gaps."""
    held = ranks + (ranks >> 4) + (ranks >> 8) + (ranks >> 12) + (ranks >> 16)
    return at_least(held, 5 - wild) & _UP_TO_TEN & (ranks | ~MAHJONG)


@inner
def flush_cards(hand: int) -> int:
    """The cards that lie in a straight of one suit."""
    hand &= SUITED
    starts = hand & hand >> 4 & hand >> 8 & hand >> 12 & hand >> 16
    return starts | starts << 4 | starts << 8 | starts << 12 | starts << 16


@inner
def bomb_cards(hand: int) -> int:
    return flush_cards(hand) | 15 * (hand & hand >> 1 & hand >> 2 & hand >> 3 & RANKS & SUITED)


@inner
def points_of(cards: int) -> int:
    specials = count(cards & DRAGON) - count(cards & PHOENIX)
    return 5 * count(cards & _FIVES) + 10 * count(cards & _TENS_AND_KINGS) + 25 * specials
