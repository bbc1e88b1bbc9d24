"""Whether a move was a mistake, a good find or neither.

The best of several noisy estimates is too high. So the first stages only choose a challenger, and the
verdict rests on comparing it with the move played in new worlds.
"""

from collections.abc import Sequence
from typing import Any, Final

from hanpan.coach.adviser import Adviser, Option, Trials
from hanpan.coach.findings import Verdict
from hanpan.coach.game_coach import GameCoach

STAGES: Final = ((32, 3), (64, 2), (96, 1))
"""How many worlds each stage has, and how many challengers go on from it."""
FINAL_BATCHES: Final = (128, 128, 256, 512)
"""The worlds of the final comparison, which may stop after any of these batches."""
CERTAINTY: Final = 3.0
"""In standard errors: a smaller difference is within the noise."""


def judge(coach: GameCoach, view: Any, legal: Sequence[Any], played: Option) -> Verdict | None:
    adviser = coach.adviser(view, legal)
    for challenger in _challenger(adviser, played):
        if trials := _compare(adviser, challenger, played, adviser.least_loss):
            why = adviser.reasons_over(challenger, played, trials)
            kind = adviser.mistake_kind(played, challenger)
            return Verdict("mistake", coach.show(view, challenger), *_figures(trials), why, kind)
    for obvious in adviser.obvious(played):
        if trials := _compare(adviser, played, obvious, adviser.least_gain):
            why = adviser.reasons_over(played, obvious, trials)
            return Verdict("good", coach.show(view, obvious), *_figures(trials), why)
    return None


def _challenger(adviser: Adviser, played: Option) -> list[Option]:
    """The move that is likeliest to be clearly better, if one may be."""
    candidates, trials = adviser.rivals(played), None
    for worlds, places in STAGES:
        if len(candidates) < 2:
            break
        batch = adviser.try_out([played, *candidates], worlds)
        trials = trials.joined(batch) if trials else batch
        leads = {row: trials.lead(row, 0) for row in range(1, len(candidates) + 1)}
        hopeful = [row for row, (gain, noise) in leads.items() if gain + 1.5 * noise >= adviser.least_loss]
        # Row 1 is the bots' favourite. It is usually good, so it gets a standard error's head start.
        rows = sorted(hopeful, key=lambda row: -leads[row][0] - (row == 1) * leads[row][1])[:places]
        rows.sort()
        candidates, trials = [candidates[row - 1] for row in rows], trials.only([0, *rows])
    return candidates


def _compare(adviser: Adviser, better: Option, worse: Option, least: float) -> Trials | None:
    """The evidence, if `better` is ahead by at least `least` and beyond the noise."""
    trials = None
    for worlds in FINAL_BATCHES:
        batch = adviser.try_out([better, worse], worlds)
        trials = trials.joined(batch) if trials else batch
        gain, noise = trials.lead(0, 1)
        if gain + noise < least:
            return None
        if gain - CERTAINTY * noise >= least:
            return trials
    return trials if gain >= max(least, CERTAINTY * noise) else None


def _figures(trials: Trials) -> tuple[float, float]:
    gain, noise = trials.lead(0, 1)
    return round(gain, 1), round(noise, 1)
