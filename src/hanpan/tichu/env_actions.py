"""A number for every decision in Tichu. Plays that differ only in suit share one."""

from collections.abc import Iterator

import numpy as np

from hanpan.kernels.declare import count, inner, length
from hanpan.tichu.bots.convert import CARDS
from hanpan.tichu.bots.kernel import cards as bits
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GRAND, WISH, Round
from hanpan.tichu.rules.cards import RANK_LETTERS

PASS = 0  # also no Grand Tichu, no wish, and no bomb out of turn
CALL = 1  # Grand Tichu on eight cards, and otherwise Tichu
GIFTS = 2
WISHES = GIFTS + 2
GIVES = WISHES + len(RANK_LETTERS)
PLAYS = GIVES + len(CARDS)

_Key = tuple[int, int, int, int]
"""A play's kind and rank; its size, or the rank of a full house's pair; and what the Phoenix stands for."""


def _with_phoenix(kind: int, rank: int, detail: int, ranks: list[int]) -> Iterator[tuple[_Key, str]]:
    """The play of these ranks, and then with the Phoenix for each of them."""
    words = [RANK_LETTERS.get(each, "mahjong") for each in ranks]
    yield (kind, rank, detail, 0), " ".join(words)
    for stand_in in sorted(set(ranks) - {1}):
        at = ranks.index(stand_in) + ranks.count(stand_in) - 1
        yield (
            (kind, rank, detail, stand_in),
            " ".join([*words[:at], f"phoenix={words[at]}", *words[at + 1 :]]),
        )


def _plays() -> Iterator[tuple[_Key, str]]:
    for rank, word in {0: "dog", 1: "mahjong", **RANK_LETTERS, bits.DRAGON_RANK: "dragon"}.items():
        yield (bits.SINGLE, rank, 1, 0), word
    yield (bits.SINGLE, 0, 1, 1), "phoenix"
    for rank, letter in RANK_LETTERS.items():
        yield from _with_phoenix(bits.PAIR, rank, 2, [rank] * 2)
        yield from _with_phoenix(bits.TRIPLE, rank, 3, [rank] * 3)
        for other in sorted(RANK_LETTERS.keys() - {rank}):
            yield from _with_phoenix(bits.FULL_HOUSE, rank, other, [rank] * 3 + [other] * 2)
        for low in range(max(rank - 6, 2), rank):
            ranks = sorted([*range(low, rank + 1)] * 2)
            yield from _with_phoenix(bits.PAIR_RUN, rank, len(ranks), ranks)
        for low in range(1, rank - 3):
            yield from _with_phoenix(bits.STRAIGHT, rank, rank - low + 1, [*range(low, rank + 1)])
        yield (bits.BOMB, rank, 4, 0), "bomb " + " ".join(letter * 4)
        for low in range(2, rank - 3):
            letters = (RANK_LETTERS[each] for each in range(low, rank + 1))
            yield (bits.BOMB, rank, rank - low + 1, 0), "bomb " + " ".join(letters)


_NAMED_PLAYS = dict(sorted(_plays()))
_NUMBERS = np.zeros((bits.BOMB + 1, 16, 15, 15), np.int16)
_NUMBERS[tuple(np.transpose(list(_NAMED_PLAYS)))] = PLAYS + np.arange(len(_NAMED_PLAYS))

ACTIONS = (
    "pass",
    "call",
    "gift +1",
    "gift +3",
    *(f"wish {letter}" for letter in RANK_LETTERS.values()),
    *(f"give {card}" for card in CARDS),
    *(f"play {name}" for name in _NAMED_PLAYS.values()),
)


@inner
def number_of(game: Round, move: int) -> int:
    """The action that stands for one of the kernel's moves."""
    if game.phase == GIFT:
        return GIFTS + (1 if (move - game.actor) & 3 == 3 else 0)
    if move == 0:
        return PASS
    if game.phase == GRAND:
        return CALL
    if game.phase == WISH:
        return WISHES + move - 2
    return GIVES + length(move) - 1 if game.phase == GIVE else _number_of_play(move)


@inner
def _number_of_play(play: int) -> int:
    kind, rank, cards = bits.kind_of(play), bits.rank_of(play), play & bits.DECK
    if cards == bits.PHOENIX:
        return int(_NUMBERS[bits.SINGLE, 0, 1, 1])
    detail = count(cards)
    if kind == bits.FULL_HOUSE:
        detail = bits.highest(cards & bits.SUITED & ~bits.of_rank(rank))
    stand_in = 0
    if cards & bits.PHOENIX:
        stand_in = rank
        if kind == bits.FULL_HOUSE and count(cards & bits.of_rank(rank)) == 3:
            stand_in = detail
        width = 1 if kind == bits.STRAIGHT else 2 if kind == bits.PAIR_RUN else -1
        while count(cards & bits.of_rank(stand_in)) == width:  # down a run, to the rank that is short
            stand_in -= 1
    return int(_NUMBERS[kind, rank, detail, stand_in])
