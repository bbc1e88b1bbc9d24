"""From the deals' results to figures with their 95% intervals.

The games of one deal share their luck, so a deal, not a game, is the unit of every interval.
"""

import math
from collections.abc import Sequence
from typing import Any, get_args

from hanpan.bots.arena.deals import Contest, DealResult, Tally
from hanpan.bots.arena.external import FaultKind
from hanpan.bots.arena.worst import WorstDeals

# Student's t at 97.5%, for 1 to 4 degrees of freedom. Beyond, the series in `_student` is within 1%.
_STUDENT = (12.706, 4.303, 3.182, 2.776)


def _student(freedom: int) -> float:
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2


class Ratio:
    """A sum over a sum, such as points a round, gathered deal by deal in constant memory."""

    def __init__(self) -> None:
        self._deals = 0
        self._top = self._bottom = self._top_squares = self._products = self._bottom_squares = 0.0

    def add(self, top: float, bottom: float) -> None:
        self._deals += 1
        self._top += top
        self._bottom += bottom
        self._top_squares += top * top
        self._products += top * bottom
        self._bottom_squares += bottom * bottom

    @property
    def value(self) -> float:
        return self._top / self._bottom

    @property
    def interval(self) -> float | None:
        """Half the width of the 95% interval. One deal gives none."""
        if self._deals < 2:
            return None
        spread = self._top_squares - 2 * self.value * self._products + self.value**2 * self._bottom_squares
        error = math.sqrt(max(spread, 0) * self._deals / (self._deals - 1)) / self._bottom
        return _student(self._deals - 1) * error


class Summary:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.tallies = [Tally() for _ in contest.bots]
        self.margin = Ratio()
        self.worst = WorstDeals()
        self.win_shares = [Ratio() for _ in contest.bots]

    def add(self, result: DealResult) -> None:
        self.worst.add(result)
        first, second = (tally.counts for tally in result.tallies[:2])
        self.margin.add(first["points"] - second["points"], first["rounds"])
        for total, share, tally in zip(self.tallies, self.win_shares, result.tallies, strict=True):
            total.add(tally)
            share.add(tally.wins, tally.counts["games"])

    def as_json(self) -> dict[str, Any]:
        """Nothing here depends on the clock, so the same seed gives the same bytes."""
        spec = self.contest.spec
        figures = self._between_teams() if spec.teams else self._between_seats()
        bots = [
            {"name": name, **spec.arena_rates(tally.counts), **_points_and_faults(tally)}
            for name, tally in zip(self.contest.bots, self.tallies, strict=True)
        ]
        worst = [
            {
                "deal": deal.number + 1,
                "lead": round(deal.lead, 2),
                "game": deal.rotation + 1,
                "seat": deal.rotation,
            }
            for deal in self.worst.deals
        ]
        return {"game": spec.name, "seed": self.contest.seed, **figures, "bots": bots, "worst_deals": worst}

    def _between_teams(self) -> dict[str, Any]:
        counts = self.tallies[0].counts
        figures = {
            "rounds": counts["rounds"],
            "margin": round(self.margin.value, 2),
            "interval": _rounded(self.margin.interval, 2),
        }
        if not self.contest.whole_matches:
            return figures
        shares, intervals = _shares(self.win_shares)
        return figures | {"matches": counts["games"], "win_share": shares, "win_interval": intervals[0]}

    def _between_seats(self) -> dict[str, Any]:
        shares, intervals = _shares(self.win_shares)
        games = self.tallies[0].counts["games"]
        return {"games": games, "win_share": shares, "interval": intervals[0], "intervals": intervals}


def _rounded(number: float | None, digits: int) -> float | None:
    return None if number is None else round(number, digits)


def _shares(ratios: Sequence[Ratio]) -> tuple[list[float], list[float | None]]:
    return [round(ratio.value, 4) for ratio in ratios], [_rounded(ratio.interval, 4) for ratio in ratios]


def _points_and_faults(tally: Tally) -> dict[str, Any]:
    return {
        "points": round(tally.counts["points"] / tally.counts["rounds"], 2),
        "fallbacks": tally.fallbacks.total(),
        "faults": {kind: tally.fallbacks[kind] for kind in get_args(FaultKind)},
    }
