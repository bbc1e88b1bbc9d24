"""The numbers of one decision: the best move, and what each of the others costs.

Hints, reviews, puzzles and the board all read from here. Each figure follows from the view and the move
alone, whatever was asked before, so they cannot disagree.
"""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from math import inf
from typing import Any, Final, NamedTuple

from hanpan.coach.adviser import APART, Adviser, Change, Contrast, Option
from hanpan.coach.findings import Mark, Unseen
from hanpan.coach.game_coach import GameCoach
from hanpan.core.samples import mean
from hanpan.core.trials import STEPS, Batch, Gap, Trials, search

FEWEST: Final = 4
"""Batches, for any move."""
FOR_THE_BEST: Final = 12
"""Batches, for the figures to which every other move's differences are added."""
CERTAIN: Final = 3.0
"""In standard errors: the least gap of a mistake."""
_NATURAL: Final = 4
_KEPT: Final = 24


class Cost(NamedTuple):
    gap: Gap
    """To the best move. One that is not behind it has a size of 0."""
    batches: int


class _OutOfWork(Exception):
    pass


class Ranking:
    def __init__(self, adviser: Adviser) -> None:
        self.adviser, self.trials = adviser, Trials(self._play_out, adviser.spread, adviser.doubt)
        self._work_left: float = inf
        self._costs: dict[Option, Cost] = {}

    @contextmanager
    def within(self, work: int) -> Iterator[None]:
        """The block is left when it has played so many batches. Run again, it goes on from there."""
        self._work_left = work
        try:
            with suppress(_OutOfWork):
                yield
        finally:
            self._work_left = inf

    def _play_out(self, move: Option, number: int) -> Batch:
        if self._work_left <= 0:
            raise _OutOfWork
        self._work_left -= 1
        return self.adviser.play_out(move, number)

    @cached_property
    def _search(self) -> tuple[Option, dict[Option, int]]:
        """A tempting move, such as a sure way out, gives way only to one that is clearly better."""
        adviser = self.adviser
        best, seen = search(self.trials, adviser.searched(), adviser.search_work, adviser.least_loss / 3)
        for tempting in adviser.must_mention(best)[:1]:
            seen |= dict.fromkeys((best, tempting), FOR_THE_BEST)
            best = best if self._is_apart(self.trials.gap(best, tempting, FOR_THE_BEST)) else tempting
        return best, seen

    @property
    def best(self) -> Option:
        return self._search[0]

    @property
    def is_chosen(self) -> bool:
        return "_search" in vars(self)

    @cached_property
    def unseen(self) -> Unseen:
        return self.adviser.unseen()

    def is_measured(self, move: Option) -> bool:
        return move in self._costs

    def has_figures(self, move: Option) -> bool:
        return self.is_measured(move) and self.trials.played(self.best) >= FOR_THE_BEST

    def cost(self, move: Option) -> Cost:
        """The move is played out beside the best one until its gap is precise, and its mark not in doubt."""
        if move == self.best:
            self._costs[move] = Cost(Gap(0.0, 0.0), FOR_THE_BEST)
        elif move not in self._costs:
            fewest = max(FEWEST, self._search[1].get(move, 0))
            for batches in (each for each in STEPS if each >= fewest):
                size, noise = self.trials.gap(self.best, move, batches)
                if batches >= self.adviser.most or self._is_settled(size, noise):
                    break
            self._costs[move] = Cost(Gap(max(size, 0.0), noise), batches)
        return self._costs[move]

    def _is_settled(self, size: float, noise: float) -> bool:
        least = self.adviser.least_loss
        is_sure = size + noise < least or size >= max(least + noise, CERTAIN * noise)
        return is_sure and noise <= max(self.adviser.precision, size / 5)

    def mark(self, move: Option) -> Mark:
        gap = self.cost(move).gap
        if move == self.best:
            return "best"
        if gap.size >= max(self.adviser.least_loss, CERTAIN * gap.noise):
            return "mistake"
        return "worse" if self._is_apart(gap) else "equal"

    def _is_apart(self, gap: Gap) -> bool:
        return gap.size > max(APART * gap.noise, self.adviser.least_loss / 5)

    def figure(self, move: Option, measure: str = "worth") -> float:
        """The best move's, less the difference in the worlds that both were played in.

        Where that passes what any world came to, such as a chance of 100%, it is the move's own mean.
        """
        gap, batches = self.cost(move)
        of_best = mean(self.trials.samples(self.best, FOR_THE_BEST, measure))
        if measure == "worth" or move == self.best:
            return of_best - gap.size
        own = self.trials.samples(move, batches, measure)
        figure = of_best - self.trials.gap(self.best, move, batches, measure).size
        return figure if min(own) < figure < max(own) else mean(own)

    def gap(self, move: Option, other: Option) -> Gap | None:
        """By how much the first leads, if the two can be told apart."""
        costs = self.cost(move), self.cost(other)
        if move == self.best:
            return costs[1].gap if self.mark(other) != "equal" else None
        if self.mark(other) in ("best", "equal"):
            return None
        noise = self.trials.gap(move, other, min(cost.batches for cost in costs)).noise
        gap = Gap(costs[1].gap.size - costs[0].gap.size, noise)
        return gap if self._is_apart(gap) else None

    def contrast(self, move: Option, other: Option) -> Contrast:
        gap = self.gap(move, other)
        batches = min(self.cost(each).batches for each in (move, other) if each != self.best)
        changes = {
            measure: Change(
                self.figure(move, measure),
                self.figure(other, measure),
                self.trials.gap(move, other, batches, measure).noise,
            )
            for measure in self.trials.measures(move)
        }
        return Contrast(move, other, gap, changes, self._is_about_the_call(move, other, gap))

    def _is_about_the_call(self, move: Option, other: Option, gap: Gap | None) -> bool:
        one, two = map(self.adviser.without_call, (move, other))
        if (one, two) == (move, other):
            return False
        if gap and one == move:
            return True  # Not calling is better, whatever else is.
        in_cards = None if one == two else self.gap(one, two) or self.gap(two, one)
        return not in_cards or bool(gap and in_cards.size < gap.size / 2)

    def alternatives(self, move: Option) -> list[Option]:
        """At most one move to explain this one by: the first natural one that looks clearly worse."""
        adviser, margins = self.adviser, {}
        if tempting := adviser.must_mention(move):
            return tempting[:1]
        for other in [each for each in map(adviser.listed, adviser.natural(move)) if each != move][:_NATURAL]:
            size, noise = self.first_look(move, other)
            if size > APART * noise + adviser.least_loss / 5:
                return [other]
            margins[other] = size - noise
        return sorted(margins, key=lambda other: -margins[other])[:1]

    def first_look(self, move: Option, other: Option) -> Gap:
        """It saves measuring a move in full."""
        searched = min(self._search[1].get(each, 0) for each in (move, other))
        return self.trials.gap(move, other, max(FEWEST, searched))


_latest: OrderedDict[Any, Ranking] = OrderedDict()


def ranking_of(coach: GameCoach, view: Any, legal: Sequence[Any]) -> Ranking:
    """The latest are kept, so that a page can ask for a little more at a time."""
    view = coach.whoever_is_ready(view)
    key = repr(view)
    _latest[key] = _latest.pop(key) if key in _latest else Ranking(coach.adviser(view, legal))
    if len(_latest) > _KEPT:
        _latest.popitem(last=False)
    return _latest[key]
