"""The bots' opinion of one decision. It is given a view and never a state, so it cannot peek."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from math import sqrt
from random import Random
from typing import Any, ClassVar, Self

from hanpan.coach.findings import Phrase, reason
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

    def is_clear(self, measure: str = "worth") -> bool:
        """Whether the first option leads the second by more than chance would give."""
        gain, noise = self.lead(0, 1, measure)
        return gain > 2.5 * noise

    def percent(self, row: int, measure: str) -> int:
        return round(100 * mean(self[measure][row]))


class Adviser(ABC):
    least_loss: ClassVar[float]
    """A move that loses less than this is no mistake, however certain the loss."""
    least_gain: ClassVar[float]
    """A good find gains at least this on the obvious move."""
    quick_worlds: int
    """As many as a hint has time for."""
    most_worlds = 1024
    """As many as a review has time for."""

    def __init__(self, view: Any, legal: Sequence[Any]) -> None:
        self.view, self.legal = view, legal
        self.rng = self.rng_for("trials")

    def rng_for(self, purpose: str) -> Random:
        """Each purpose has its own, so that a hint and a review get the same answers in any order."""
        return Random(f"{purpose} {self.view!r}")

    # The judgment

    @cached_property
    def best(self) -> Option:
        return self.search(self.rng_for("best"))

    @abstractmethod
    def search(self, rng: Random) -> Option:
        """What `expert` does."""

    def better_than(self, played: Option) -> list[Option]:
        """The best move, unless it is much the same as the move played."""
        return self.different_from(played, [self.best])

    def is_first_choice(self, played: Option) -> bool:
        """Whether the move is so likely to be sound that a review need not search for a better one."""
        return False

    @abstractmethod
    def try_out(self, options: Sequence[Option], worlds: int) -> Trials:
        """Play each option out in the same worlds, which are new at each call."""

    @abstractmethod
    def expected(self, option: Option) -> float:
        """What the seat can expect after this move, as the review's graph shows it."""

    def first_chance(self) -> int | None:
        return None

    # What a move is compared with

    @abstractmethod
    def rivals(self, option: Option) -> list[Option]:
        """The other moves that the bots think most of, the likeliest first."""

    @abstractmethod
    def obvious(self, played: Option) -> list[Option]:
        """What a plain player does, unless that is much the same as the move played."""

    @abstractmethod
    def alternatives(self, option: Option) -> list[Option]:
        """What a learner may have in mind instead, the likeliest first. The rules may forbid it."""

    def may_be_close(self, option: Option, other: Option) -> bool:
        """Whether `quick_worlds` could show that little lies between two moves."""
        return True

    def move_key(self, option: Option) -> Hashable:
        """Equal for moves that differ in nothing that matters."""
        key: Hashable = option
        return key

    def different_from(self, option: Option, others: Sequence[Option]) -> list[Option]:
        return [other for other in others if self.move_key(other) != self.move_key(option)]

    # What is said. The rows of `trials` are the better move and the worse.

    @abstractmethod
    def reasons_over(self, better: Option, worse: Option) -> tuple[Phrase, ...]:
        """What holds for one move and not for the other, if anything that matters does."""

    def why_forced(self, option: Option) -> Phrase:
        return reason("only-move")

    def odds(self, trials: Trials) -> Phrase | None:
        """The ending whose chance differs most, if one clearly does."""
        return None

    @abstractmethod
    def margin(self, trials: Trials) -> Phrase | None:
        """The difference itself, if it is beyond the noise."""

    def plan(self, option: Option) -> tuple[tuple[str, ...], ...]:
        """The cards that are left after the move, grouped as they can be played."""
        return ()

    @abstractmethod
    def mistake_kind(self, played: Option, better: Option) -> str: ...
