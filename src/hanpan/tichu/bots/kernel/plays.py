"""The plays that a hand can make: one for each choice of ranks, in suits that keep a bomb whole.

Each function appends to `out` from place `n`, and returns the new length. Some write a few places too
many, which is quicker than a branch that the processor cannot foresee.
"""

from ctypes import c_int64

from hanpan.kernels.declare import Ints, count, hot, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    BOMB,
    DECK,
    DOG,
    DRAGON,
    DRAGON_RANK,
    FULL_HOUSE,
    MAHJONG,
    PAIR,
    PAIR_RUN,
    PHOENIX,
    RANKS,
    SINGLE,
    STRAIGHT,
    SUITED,
    TRIPLE,
    above,
    at_least,
    bomb_cards,
    flush_cards,
    highest,
    kind_of,
    lowest,
    make_play,
    of_rank,
    rank_of,
    straight_starts,
    tally,
)

# The richest hand, 2 to A with the Phoenix, has fewer than 450 plays.
MAX_MOVES = 512
MoveList = c_int64 * MAX_MOVES


@hot
def _one_of_each(cards: int, keep: int) -> int:
    """One card of every rank, from outside `keep` where there is a choice."""
    if keep:
        spare = cards & ~keep
        cards = spare | cards & ~(15 * at_least(tally(spare), 1))
    return cards & ~(cards << 1 & 14 * RANKS | cards << 2 & 12 * RANKS | cards << 3 & 8 * RANKS)


@hot
def _singles(hand: int, ones: int, top: int, out: Ints, n: int) -> int:
    floor = rank_of(top)
    cards = (ones | hand & MAHJONG) & 15 * above(floor)
    at, n = n, n + count(cards)
    while True:
        for _ in range(4 if top else 8):
            out[at] = make_play(SINGLE, lowest(cards), cards & -cards)
            at += 1
            cards &= cards - 1
        if not cards:
            break
    out[n] = make_play(SINGLE, max(floor, 1), PHOENIX)
    n += count(hand & PHOENIX) & (floor < DRAGON_RANK)
    out[n] = make_play(SINGLE, DRAGON_RANK, DRAGON)
    n += count(hand & DRAGON)
    out[n] = make_play(SINGLE, 0, DOG)
    return n + (count(hand & DOG) & (top == 0))


@hot
def _sets(kind: int, cards: int, size: int, floor: int, wild: int, out: Ints, n: int) -> int:
    """Pairs or triples from `cards`, which has at most `size` of a rank; `wild` is the Phoenix or 0."""
    ranks = at_least(tally(cards), size - count(wild)) & above(floor)
    at, n = n, n + count(ranks)
    while True:
        for _ in range(3):
            out[at] = make_play(kind, lowest(ranks), cards & 15 * (ranks & -ranks) | wild)
            at += 1
            ranks &= ranks - 1
        if not ranks:
            return n


@inner
def _full_houses(ones: int, twos: int, threes: int, floor: int, wild: int, out: Ints, n: int) -> int:
    for way in range(3 if wild else 1):  # No Phoenix; the Phoenix in the triple; in the pair.
        bodies, body_size = (twos, 2) if way == 1 else (threes, 3)
        sides, side_size = (ones, 1) if way == 2 else (twos, 2)
        ranks = at_least(tally(bodies), body_size) & above(floor)
        while ranks:
            rank = lowest(ranks)
            ranks &= ranks - 1
            body = bodies & of_rank(rank) | (wild if way else 0)
            others = at_least(tally(sides), side_size) & ~of_rank(rank)
            while others:
                out[n] = make_play(FULL_HOUSE, rank, body | sides & of_rank(lowest(others)))
                n += 1
                others &= others - 1
    return n


@inner
def _pair_runs(ones: int, twos: int, top: int, wild: int, out: Ints, n: int) -> int:
    pairs = at_least(tally(twos), 2)
    held = at_least(tally(ones), 1) if wild else pairs
    starts = pairs & held >> 4 | held & pairs >> 4
    while starts:
        span = starts & -starts
        starts ^= span
        for rank in range(highest(span) + 1, ACE + 1):
            span |= span << 4
            gaps = span & ~pairs
            if span & ~held or count(gaps) > 1:
                break
            if top and (rank <= rank_of(top) or 2 * count(span) != count(top & DECK)):
                continue
            cards = twos & 15 * span
            out[n] = make_play(PAIR_RUN, rank, cards | (wild if gaps else 0))
            n += 1
            places = span if wild and not gaps else 0
            while places:
                out[n] = make_play(PAIR_RUN, rank, cards & ~(of_rank(lowest(places)) & ~ones) | wild)
                n += 1
                places &= places - 1
    return n


@inner
def _straights(hand: int, ones: int, top: int, out: Ints, n: int) -> int:
    wild = hand & PHOENIX
    held = at_least(tally(hand), 1)
    starts = straight_starts(held, count(wild))
    while starts:
        start = starts & -starts
        starts ^= start
        span = start * 0x1111
        for rank in range(highest(start) + 4, ACE + 1):
            span |= span << 4
            gaps = span & ~held
            if count(gaps) > count(wild):
                break
            if top and (rank <= rank_of(top) or count(span) != count(top & DECK)):
                continue
            cards = (ones | hand & MAHJONG) & 15 * span
            mixed = cards | wild if gaps else _mix_suits(hand, cards)
            if mixed:
                out[n] = make_play(STRAIGHT, rank, mixed)
                n += 1
            places = cards & SUITED if wild and not gaps else 0
            while places:
                out[n] = make_play(STRAIGHT, rank, cards ^ (places & -places) | wild)
                n += 1
                places &= places - 1
    return n


@hot
def _mix_suits(hand: int, straight: int) -> int:
    """The same ranks in more than one suit, or 0 if they can only be a bomb."""
    if flush_cards(straight) != straight:
        return straight
    others = hand & 15 * tally(straight) & ~straight
    return straight & ~of_rank(lowest(others)) | others & -others if others else 0


@inner
def list_bombs(hand: int, top: int, out: Ints, n: int) -> int:
    """The bombs that beat `top`."""
    cards = bomb_cards(hand)
    if not cards:
        return n
    floor = 16 * count(top & DECK) + rank_of(top) if kind_of(top) == BOMB else 0
    for rank in range(lowest(cards), highest(cards) + 1):
        if cards & of_rank(rank) == of_rank(rank) and 16 * 4 + rank > floor:
            out[n] = make_play(BOMB, rank, of_rank(rank))
            n += 1
        for size in range(5, rank - lowest(cards) + 2):
            span = above(rank - size) & ~above(rank)
            if 16 * size + rank <= floor:
                continue
            for suit in range(4):
                if cards >> suit & span == span:
                    out[n] = make_play(BOMB, rank, span << suit)
                    n += 1
                    break
    return n


@hot
def _long_plays(hand: int, ones: int, twos: int, top: int, out: Ints, n: int) -> int:
    """Plays of three or more cards, bombs aside."""
    kind, floor, wild = kind_of(top), rank_of(top), hand & PHOENIX
    threes = twos | _one_of_each(hand & SUITED ^ twos, flush_cards(hand))
    if not top or kind == TRIPLE:
        n = _sets(TRIPLE, threes, 3, floor, 0, out, n)
        if wild:
            n = _sets(TRIPLE, twos, 3, floor, wild, out, n)
    if not top or kind == PAIR_RUN:
        n = _pair_runs(ones, twos, top, wild, out, n)
    if (not top or kind == FULL_HOUSE) and (threes != twos or wild):
        n = _full_houses(ones, twos, threes, floor, wild, out, n)
    if (not top or kind == STRAIGHT) and straight_starts(at_least(tally(hand), 1), count(wild)):
        n = _straights(hand, ones, top, out, n)
    return n


@hot
def list_plays(hand: int, bombs: int, top: int, out: Ints, n: int) -> int:
    """Every play that beats `top`, or every lead if `top` is 0. The wish is not considered."""
    kind, suited, keep = kind_of(top), hand & SUITED, flush_cards(hand) if bombs else 0
    ones = _one_of_each(suited, keep)
    if kind <= SINGLE:
        n = _singles(hand, ones, top, out, n)
    if kind != SINGLE:
        twos = ones | _one_of_each(suited ^ ones, keep)
        if kind <= PAIR:
            n = _sets(PAIR, twos, 2, rank_of(top), 0, out, n)
            if hand & PHOENIX:
                n = _sets(PAIR, ones, 2, rank_of(top), PHOENIX, out, n)
        if kind != PAIR:
            n = _long_plays(hand, ones, twos, top, out, n)
    return list_bombs(hand, top, out, n) if bombs else n


@hot
def _may_follow(hand: int, top: int) -> int:
    """0 if it is plain at a glance that only a bomb could beat `top`, as it is on about half of all turns."""
    kind = kind_of(top)
    alike = (0x41323210 >> 4 * kind & 15) - count(hand & PHOENIX)  # by kind, the cards of its highest rank
    higher = at_least(tally(hand), alike) & above(rank_of(top))
    return higher | (hand & (PHOENIX | DRAGON)) * (kind == SINGLE)


@hot
def list_turn(hand: int, bombs: int, top: int, wish: int, out: Ints) -> int:
    """What a seat may do on its turn. The pass, where it is allowed, comes first.

    `bombs` is 0 if the hand is known to hold none.
    """
    out[0] = 0
    if not top:  # apart, so that it is compiled without the tests for following
        n = list_plays(hand, bombs, 0, out, 0)
    elif bombs | _may_follow(hand, top):
        n = list_plays(hand, bombs, top, out, 1)
    else:
        return 1
    wished = hand & of_rank(wish)
    if not wished:
        return n
    bound = False
    for i in range(n):
        bound |= out[i] & wished != 0
    if not bound:
        return n
    kept = 0
    for i in range(n):
        if out[i] & wished or (top and kind_of(out[i]) == BOMB):
            out[kept] = out[i]
            kept += 1
    return kept
