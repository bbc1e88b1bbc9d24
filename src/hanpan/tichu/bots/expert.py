"""`expert`: the network's likeliest moves, compared in sampled worlds."""

import math

from hanpan.core.samples import differences, mean, variance
from hanpan.tichu import CallGrand, CallTichu, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option
from hanpan.tichu.bots.strong import Strong

RIVALS = 6  # moves, the network's own choice included
LEAST_CHANCE = 1e-5  # A move that the network likes less than this is not tried.
BATCH = 16  # worlds that are played out before the moves are compared again
WORK = 24_000  # cards still to be played, summed over all of a move's rollouts
TRUST = 2.0  # points that the network's liking is worth, for each factor of e
SPREAD = 25.0  # points by which two moves usually differ, given that liking


class Expert(Strong):
    effort = 1.0  # the share of `WORK` that it does

    def choose(self, view: TichuView) -> Option:
        analysis = self.analyse(view)
        favourite = analysis.best()
        if analysis.is_solved or isinstance(favourite, CallTichu | CallGrand):
            return favourite
        rivals = [
            (option, chance) for option, chance in analysis.preferences(RIVALS) if chance > LEAST_CHANCE
        ]
        if len(rivals) < 2:
            return favourite
        options, chances = zip(*rivals, strict=True)
        winner = options[
            self._compare(
                analysis, list(options), list(chances), int(self.effort * WORK) // max(sum(view.counts), 20)
            )
        ]
        return analysis.with_call(winner)

    def _compare(self, analysis: Analysis, options: list[Option], chances: list[float], rollouts: int) -> int:
        """Roll out in batches, dropping the moves that fall clearly behind. Returns the best one's place."""
        worths: dict[int, list[float]] = {place: [] for place in range(len(options))}
        while True:
            batch = analysis.rollouts([options[place] for place in worths], BATCH, self.rng.getrandbits(64))
            for row, outcomes in zip(worths.values(), batch, strict=True):
                row += [outcome.worth for outcome in outcomes]
            rollouts -= BATCH * len(worths)
            favourite = min(worths)
            estimates = {
                place: _estimate(differences(row, worths[favourite]), chances[place] / chances[favourite])
                for place, row in worths.items()
            }
            best = max(estimates, key=estimates.__getitem__)
            worths = {
                place: row
                for place, row in worths.items()
                if place == best or estimates[place] + 1.5 * _error(row, worths[best]) > estimates[best] + 0.5
            }
            if len(worths) == 1 or rollouts < BATCH * len(worths):
                return best


def _estimate(gains: list[float], relative_chance: float) -> float:
    """A move's gain on the favourite. The network's liking is the prior, and the worlds are the evidence."""
    noise = (variance(gains) + SPREAD**2) / len(gains)
    weight = SPREAD**2 / (SPREAD**2 + noise)
    return weight * mean(gains) + (1 - weight) * TRUST * math.log(relative_chance)


def _error(worths: list[float], others: list[float]) -> float:
    return math.sqrt(variance(differences(worths, others)) / len(worths))
