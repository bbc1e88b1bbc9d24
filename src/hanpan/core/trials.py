"""Moves played out in the same worlds, and the search for the best of them. Bots and the coach share both."""

from array import array
from collections.abc import Callable, Hashable, Mapping, Sequence
from math import sqrt
from typing import Final, NamedTuple, TypeVar

from hanpan.core.samples import differences, mean, variance

BATCH: Final = 16
"""Samples that are played at a time. A sample is one world, or the mean of a few."""
STEPS: Final = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)
"""After so many batches, moves are compared again."""

OVERRULES: Final = 1.0
"""In standard errors: a move is chosen over a likelier one only if it leads by this much."""
HOPELESS: Final = 1.5
"""In standard errors: a move leaves the search once it could not gain enough even with this much more."""

M = TypeVar("M", bound=Hashable)
Batch = Mapping[str, Sequence[float]]
"""By measure, the samples of one move. Every game measures `worth`, in the unit in which it states a loss."""


class Gap(NamedTuple):
    size: float
    noise: float
    """The standard error of `size`."""


class Trials:
    def __init__(self, play_out: Callable[[Hashable, int], Batch], spread: float, doubt: float = 0.0) -> None:
        """`play_out` takes a move and a batch's number. In a sample, worths may differ by `spread`.

        No gap in worth is known better than `doubt`.
        """
        self._play_out, self._spread, self._doubt = play_out, spread, doubt
        self._samples: dict[Hashable, dict[str, array[float]]] = {}

    def played(self, move: Hashable) -> int:
        """How many batches there are so far."""
        return len(self._samples.get(move, {}).get("worth", ())) // BATCH

    def measures(self, move: Hashable) -> list[str]:
        self.samples(move, 1)
        return list(self._samples[move])

    def samples(self, move: Hashable, batches: int, measure: str = "worth") -> Sequence[float]:
        for number in range(self.played(move), batches):
            for name, values in self._play_out(move, number).items():
                self._samples.setdefault(move, {}).setdefault(name, array("f")).extend(iter(values))
        return self._samples[move][measure][: BATCH * batches]

    def gap(self, move: Hashable, other: Hashable, batches: int, measure: str = "worth") -> Gap:
        """By how much `move` leads. The noise allows for a large difference that has not come up yet."""
        gains = differences(self.samples(move, batches, measure), self.samples(other, batches, measure))
        unseen, least = (self._spread**2 / len(gains), self._doubt) if measure == "worth" else (0, 0)
        return Gap(mean(gains), max(least, sqrt((variance(gains) + unseen) / (len(gains) - 1))))


def search(trials: Trials, moves: Sequence[M], work: int, worthwhile: float) -> tuple[M, dict[M, int]]:
    """The best of some moves, which come likeliest first, and in how many batches each was seen.

    It plays about `work` batches at most. A gain of less than `worthwhile` is not looked for.
    """
    best, alive, done = moves[0], list(moves), 0
    seen: dict[M, int] = {}
    for batches in STEPS:
        work -= len(alive) * (batches - done)
        if len(alive) == 1 or (done and work < 0):
            break
        best, done = alive[0], batches
        seen |= dict.fromkeys(alive, batches)
        for move in alive[1:]:
            size, noise = trials.gap(move, best, batches)
            if size > OVERRULES * noise:
                best = move
        alive = [
            move
            for move in alive
            if move == best
            or _may_gain(trials.gap(move, best, batches), alive.index(move) < alive.index(best), worthwhile)
        ]
    return best, seen


def _may_gain(gap: Gap, is_likelier: bool, worthwhile: float) -> bool:
    """A likelier move need not lead to be chosen again, so it stays longer."""
    return gap.size + (HOPELESS + OVERRULES * is_likelier) * gap.noise > worthwhile
