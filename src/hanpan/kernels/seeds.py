"""The numbers that NumPy draws from a seed, without NumPy.

A seeded bot must go on making the same moves, because a stored deal's par depends on them.
"""

from collections.abc import Callable

_32, _64, _128 = (1 << 32) - 1, (1 << 64) - 1, (1 << 128) - 1
_PCG_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def _hasher(state: int, multiplier: int) -> Callable[[int], int]:
    def hashed(value: int) -> int:
        nonlocal state
        value ^= state
        state = state * multiplier & _32
        value = value * state & _32
        return value ^ value >> 16

    return hashed


def seed_sequence(seed: int, many: int) -> list[int]:
    """`SeedSequence(seed).generate_state(many, uint64)`, for a seed of up to 128 bits."""
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    pool = [hashed(seed >> 32 * word & _32) for word in range(4)]
    for source in range(4):
        for target in range(4):
            if source != target:
                mixed = 0xCA01F9DD * pool[target] - 0x4973F715 * hashed(pool[source]) & _32
                pool[target] = mixed ^ mixed >> 16
    hashed = _hasher(0x8B51F9DD, 0x58F38DED)
    return [hashed(pool[2 * at % 4]) | hashed(pool[(2 * at + 1) % 4]) << 32 for at in range(many)]


def random_words(seed: int, many: int) -> list[int]:
    """`default_rng(seed).integers(1 << 64, size=many, dtype=uint64)`, which is PCG64."""
    a, b, c, d = seed_sequence(seed, 4)
    increment = (c << 64 | d) << 1 | 1
    state = (increment + (a << 64 | b)) * _PCG_MULTIPLIER + increment & _128
    words = []
    for _ in range(many):
        state = state * _PCG_MULTIPLIER + increment & _128
        word, turn = (state >> 64 ^ state) & _64, state >> 122
        words.append((word >> turn | word << 64 - turn) & _64)
    return words
