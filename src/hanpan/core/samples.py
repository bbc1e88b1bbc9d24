"""Arithmetic on samples, for the bots and the coach. `statistics` is exact, and far slower for it."""

from collections.abc import Sequence
from math import fsum


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def variance(values: Sequence[float]) -> float:
    """Of the values themselves: the sum of squares is divided by their number."""
    middle = mean(values)
    return mean([(value - middle) ** 2 for value in values])


def differences(values: Sequence[float], others: Sequence[float]) -> list[float]:
    return [value - other for value, other in zip(values, others, strict=True)]
