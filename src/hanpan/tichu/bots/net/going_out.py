"""The chance that a hand which has the lead goes out, if so many of its plays may be beaten.

Its last play may always be, so the chance of going out without losing the lead is the one at 1. Within a
kind, the lowest play is led and the highest wins the trick back. The best of a few ways to split the hand
counts. The shipped weights were trained on exactly this estimate.
"""

from ctypes import Structure, c_float

from hanpan.kernels.declare import count, inner
from hanpan.tichu.bots.kernel.cards import (
    ACE,
    DOG,
    DRAGON,
    DRAGON_RANK,
    PAIR,
    PHOENIX,
    SINGLE,
    STRAIGHT,
    SUITED,
    TRIPLE,
    at_least,
    bomb_cards,
    highest,
    lowest,
    make_play,
    tally,
)
from hanpan.tichu.bots.net.answers import Answers, beat_chance, dog_comes_back
from hanpan.tichu.bots.net.plan import plan

LOSSES = 4
_COMES_BACK = 0.8  # The chance that a low play, once beaten, is still below the hand's highest of its kind.


class GoingOut(Structure):
    """Each has a chance for each number of plays that may be beaten."""

    _fields_ = (("best", c_float * LOSSES), ("split", c_float * LOSSES), ("kind", c_float * LOSSES))


@inner
def _one(rank: int) -> int:
    """A tally of one card."""
    return 1 << 4 * rank - 4


@inner
def rate_going_out(out: GoingOut, answers: Answers, hand: int, planned: tuple[int, int]) -> None:
    """Fill `out.best`."""
    plays, rest = planned
    bombs, wild = bomb_cards(hand), count(hand & PHOENIX)
    straights, dragon = tally(hand & ~bombs) - rest, count(hand & DRAGON) * _one(DRAGON_RANK)
    # A bomb wins the lead back, and the Dog gives it away.
    leads = (bombs != 0) - count(hand & DOG) * (not dog_comes_back(answers))
    out.best[:] = 0
    _try_splits(out, answers, rest + straights, dragon, wild, 1.0, leads)
    if straights:
        spent = wild and plan(hand ^ PHOENIX)[1] != rest
        straight = _lowest_straight(straights, spent)
        holds = (1 - beat_chance(answers, 1, straight)) * (1 - beat_chance(answers, 3, straight))
        _try_splits(out, answers, rest, dragon, wild - spent, holds, leads)
    for losses in range(plays, LOSSES):
        out.best[losses] = 1


@inner
def _lowest_straight(counts: int, wild: int) -> int:
    """Of a tally of one straight or two, as a play with any cards. The lower of two counts as five cards."""
    ranks = at_least(counts, 1)
    low, size = lowest(ranks), count(ranks) + wild
    if counts != ranks or highest(ranks) - low >= size:
        size = 5
    return make_play(STRAIGHT, min(ACE, low + size - 1), (1 << size) - 1)


@inner
def _try_splits(
    out: GoingOut, answers: Answers, counts: int, dragon: int, wild: int, runs_hold: float, leads: int
) -> None:
    """As the cards lie, with the highest set as singles, and with the Phoenix beside the lowest single."""
    twos, triples = at_least(counts, 2), at_least(counts, 3)
    singles, pairs = at_least(counts, 1) & ~twos, twos & ~triples
    with_specials = singles + dragon + wild * _one(ACE)
    _try_split(out, answers, with_specials, pairs, triples, runs_hold, leads)
    if twos:
        top = _one(highest(twos))
        _try_split(
            out, answers, with_specials + (counts & 15 * top), pairs & ~top, triples & ~top, runs_hold, leads
        )
    if wild and singles & SUITED:
        low = _one(lowest(singles & SUITED))
        _try_split(out, answers, singles - low + dragon, pairs | low, triples, runs_hold, leads)


@inner
def _try_split(
    out: GoingOut, answers: Answers, singles: int, pairs: int, triples: int, runs_hold: float, leads: int
) -> None:
    """`singles` is a tally. `runs_hold` is the chance that the straights hold. `leads` are to spare."""
    in_runs = pairs & (pairs << 4 | pairs >> 4)
    if in_runs:  # Few hands can beat a run of pairs, and the short ones least.
        longest = max(answers.cards[1], answers.cards[3])
        runs_hold *= max(answers.holds[PAIR, highest(in_runs)], 1.0 if longest < 4 else 1 - longest / 40)
    pairs &= ~in_runs
    for _ in range(count(triples)):  # The lowest go into full houses.
        pairs &= pairs - 1
    out.split[:] = 1
    out.split[0] = runs_hold
    _add_kind(out, answers, SINGLE, singles)
    _add_kind(out, answers, PAIR, pairs)
    _add_kind(out, answers, TRIPLE, triples)
    for losses in range(max(0, -leads), LOSSES):
        out.best[losses] = max(out.best[losses], out.split[min(losses + leads, LOSSES - 1)])


@inner
def _add_kind(out: GoingOut, answers: Answers, kind: int, counts: int) -> None:
    """Add the plays of one kind to `out.split`. Those that may be beaten are the lowest."""
    if not counts:
        return
    for losses in range(LOSSES):
        out.kind[losses] = _all_hold(answers, kind, counts)
        counts -= _one(lowest(counts)) if counts else 0
    for losses in range(LOSSES - 1, -1, -1):
        out.split[losses] *= out.kind[0]
        for here in range(1, losses + 1):
            out.split[losses] = max(out.split[losses], out.split[losses - here] * out.kind[here])


@inner
def _all_hold(answers: Answers, kind: int, counts: int) -> float:
    chance = 1.0
    while counts:
        low = lowest(counts)
        counts -= _one(low)
        holds = answers.holds[kind, low]
        if counts:
            high = highest(counts)
            counts -= _one(high)
            comes_back = _COMES_BACK * max(0.0, 1 - answers.goes_out[kind, low] - holds)
            holds = (holds + comes_back) * answers.holds[kind, high]
        chance *= holds
    return chance
