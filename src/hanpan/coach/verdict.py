"""Whether a move was a mistake, a good find or neither.

The best of several noisy estimates is too high. So heats only choose a challenger, and the
verdict rests on a duel in fresh worlds.
"""

from collections.abc import Sequence
from typing import Any, Final

from hanpan.coach.adviser import Adviser, Option, Trials
from hanpan.coach.findings import Verdict
from hanpan.coach.game_coach import GameCoach

HEATS: Final = ((32, 3), (64, 2), (96, 1))
"""How many worlds each heat has, and how many challengers go on from it."""
DUEL: Final = (128, 128, 256, 512)
"""The worlds between one look at the duel and the next."""
CERTAINTY: Final = 3.0
"""In standard errors: a smaller difference is within the noise."""


def judge(coach: GameCoach, view: Any, legal: Sequence[Any], played: Option) -> Verdict | None:
    adviser = coach.adviser(view, legal)
    for challenger in _challenger(adviser, played):
        if trials := _duel(adviser, challenger, played, adviser.least_loss):
            why = adviser.reasons_over(challenger, played, trials)
            return Verdict("mistake", coach.show(view, challenger), *_figures(trials), why)
    for obvious in adviser.obvious(played):
        if trials := _duel(adviser, played, obvious, adviser.least_gain):
            why = adviser.reasons_over(played, obvious, trials)
            return Verdict("good", coach.show(view, obvious), *_figures(trials), why)
    return None


def _challenger(adviser: Adviser, played: Option) -> list[Option]:
    """The move that is likeliest to be clearly better, if one may be."""
    runners, trials = adviser.rivals(played), None
    for worlds, places in HEATS:
        if len(runners) < 2:
            break
        heat = adviser.try_out([played, *runners], worlds)
        trials = trials.joined(heat) if trials else heat
        leads = {row: trials.lead(row, 0) for row in range(1, len(runners) + 1)}
        hopeful = [row for row, (gain, noise) in leads.items() if gain + 1.5 * noise >= adviser.least_loss]
        # The bots' own favourite is seldom far off, and a few worlds can easily hide that.
        rows = sorted(hopeful, key=lambda row: -leads[row][0] - (row == 1) * leads[row][1])[:places]
        rows.sort()
        runners, trials = [runners[row - 1] for row in rows], trials.only([0, *rows])
    return runners


def _duel(adviser: Adviser, better: Option, worse: Option, least: float) -> Trials | None:
    """The evidence, if `better` is ahead by at least `least` and beyond the noise."""
    trials = None
    for worlds in DUEL:
        heat = adviser.try_out([better, worse], worlds)
        trials = trials.joined(heat) if trials else heat
        gain, noise = trials.lead(0, 1)
        if gain + noise < least:
            return None
        if gain - CERTAINTY * noise >= least:
            return trials
    return trials if gain >= max(least, CERTAINTY * noise) else None


def _figures(trials: Trials) -> tuple[float, float]:
    gain, noise = trials.lead(0, 1)
    return round(gain, 1), round(noise, 1)
