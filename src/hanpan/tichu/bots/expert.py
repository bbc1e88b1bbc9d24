"""`expert`: the network's likeliest moves, raced against each other in sampled worlds."""

import numpy as np

from hanpan.tichu import CallGrand, CallTichu, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option
from hanpan.tichu.bots.strong import Strong

RIVALS = 6  # moves, the network's own choice included
LEAST_CHANCE = 1e-5  # A move that the network likes less than this is not tried.
HEAT = 16  # worlds between two looks at the standings
WORK = 24_000  # cards still to be played, summed over all of a move's rollouts
TRUST = 2.0  # points that the network's liking is worth, for each factor of e
SPREAD = 25.0  # points by which two moves usually differ, given that liking


class Expert(Strong):
    def _choose(self, view: TichuView) -> Option:
        analysis = Analysis(view)
        favourite = analysis.best()
        if isinstance(favourite, CallTichu | CallGrand):
            return favourite
        rivals = [
            (option, chance) for option, chance in analysis.preferences(RIVALS) if chance > LEAST_CHANCE
        ]
        if len(rivals) < 2:
            return favourite
        options, chances = zip(*rivals, strict=True)
        winner = options[
            self._race(analysis, list(options), list(chances), WORK // max(sum(view.counts), 20))
        ]
        return analysis.with_call(winner)

    def _race(self, analysis: Analysis, options: list[Option], chances: list[float], rollouts: int) -> int:
        """Roll out heat after heat, dropping whatever falls clearly behind, and return the best's place."""
        running = np.arange(len(options))
        liking = TRUST * np.log(chances)
        worths = np.zeros((len(options), 0))
        while True:
            heat = analysis.rollouts([options[i] for i in running], HEAT, self.rng.getrandbits(64)).worth
            worths, rollouts = np.hstack([worths, heat]), rollouts - heat.size
            # Each move's gain on the favourite: the liking is the prior, and the worlds the evidence.
            gains, prior = worths - worths[0], liking[running] - liking[running[0]]
            noise = (gains.var(axis=1) + SPREAD**2) / gains.shape[1]
            weight = SPREAD**2 / (SPREAD**2 + noise)
            estimates = weight * gains.mean(axis=1) + (1 - weight) * prior
            best = int(estimates.argmax())
            doubt = (worths - worths[best]).std(axis=1) / np.sqrt(gains.shape[1])
            close = estimates + 1.5 * doubt > estimates[best] + 0.5
            close[best] = True
            if close.sum() == 1 or rollouts < HEAT * close.sum():
                return int(running[best])
            running, worths = running[close], worths[close]
