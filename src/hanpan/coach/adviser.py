"""The bots' opinion of one decision. It is given a view and never a state, so it cannot peek."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from math import sqrt
from random import Random
from typing import Any, ClassVar, Self

from hanpan.coach.findings import Phrase
from hanpan.core.samples import differences, mean, variance

Option = Any
"""An action, or `None` for holding back a move that nobody is waiting for."""


class Trials(dict[str, list[list[float]]]):
    """What came of some options in the same worlds: by measure, a row an option and a column a sample.

    Every game measures `worth`, in the unit in which it states a loss.
    """

    def joined(self, more: Self) -> Self:
        return type(self)(
            {
                name: [row + extra for row, extra in zip(rows, more[name], strict=True)]
                for name, rows in self.items()
            }
        )

    def only(self, rows: Sequence[int]) -> Self:
        return type(self)({name: [values[row] for row in rows] for name, values in self.items()})

    def lead(self, row: int, over: int, measure: str = "worth") -> tuple[float, float]:
        """By how much one option beats another, and the standard error of that."""
        gains = differences(self[measure][row], self[measure][over])
        return mean(gains), sqrt(variance(gains) / (len(gains) - 1))

    def percent(self, row: int, measure: str) -> int:
        return round(100 * mean(self[measure][row]))


class Adviser(ABC):
    least_loss: ClassVar[float]
    """A move that loses less than this is no mistake, however certain the loss."""
    least_gain: ClassVar[float]
    """A good find gains at least this on the obvious move."""

    def __init__(self, view: Any, legal: Sequence[Any]) -> None:
        self.view, self.legal = view, legal
        self.rng = Random(repr(view))

    @abstractmethod
    def best(self) -> Option:
        """What `expert` does."""

    @abstractmethod
    def rivals(self, option: Option) -> list[Option]:
        """The other moves that might be better, the likeliest first."""

    @abstractmethod
    def obvious(self, played: Option) -> list[Option]:
        """What a plain player does, unless that is much the same as the move played."""

    @abstractmethod
    def try_out(self, options: Sequence[Option], worlds: int) -> Trials:
        """Play each option out in the same worlds, which are new at each call."""

    @abstractmethod
    def expected(self, option: Option) -> float:
        """What the seat can expect after this move, as the review's graph shows it."""

    @abstractmethod
    def reasons_for(self, option: Option) -> tuple[tuple[Phrase, ...], list[Option]]:
        """Reasons that need no rollouts, and the other move that they compare it with, if any."""

    @abstractmethod
    def reasons_over(self, better: Option, worse: Option, trials: Trials) -> tuple[Phrase, ...]:
        """Why one move beats another. The rows of `trials` are these two moves."""

    @abstractmethod
    def mistake_kind(self, played: Option, better: Option) -> str: ...

    def first_chance(self) -> int | None:
        return None

    def move_key(self, option: Option) -> Hashable:
        """Equal for moves that differ in nothing that matters."""
        key: Hashable = option
        return key

    def different_from(self, option: Option, others: Sequence[Option]) -> list[Option]:
        return [other for other in others if self.move_key(other) != self.move_key(option)]
