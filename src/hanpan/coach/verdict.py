"""Whether a move was a mistake, a good find or neither.

The better move is always the one that a hint would have given, and only that move is ever praised. So a hint
and a review cannot disagree. The size of the difference comes from new worlds, since those in which the hint
was chosen flatter it.
"""

from collections.abc import Sequence
from typing import Any, Final

from hanpan.coach.adviser import Adviser, Option, Trials
from hanpan.coach.findings import Phrase, Verdict, reason
from hanpan.coach.game_coach import GameCoach

BATCHES: Final = (128, 128, 256, 512)
"""The worlds of a comparison, which may stop after any of these batches."""
CERTAINTY: Final = 3.0
"""In standard errors: a smaller difference is within the noise."""


def judge(coach: GameCoach, view: Any, legal: Sequence[Any], played: Option) -> Verdict | None:
    adviser = coach.adviser(view, legal)
    for better in () if adviser.is_first_choice(played) else adviser.better_than(played):
        if not (trials := clear_lead(adviser, better, played, adviser.least_loss)):
            return None
        why, kind = _why(adviser, better, played, trials), adviser.mistake_kind(played, better)
        return Verdict("mistake", coach.show(view, better), *_figures(trials), why, kind)
    for obvious in adviser.obvious(played):
        trials = clear_lead(adviser, played, obvious, adviser.least_gain)
        if trials and not adviser.better_than(played):
            why = _why(adviser, played, obvious, trials)
            return Verdict("good", coach.show(view, obvious), *_figures(trials), why)
    return None


def clear_lead(adviser: Adviser, better: Option, worse: Option, least: float) -> Trials | None:
    """The evidence, if `better` is ahead by at least `least` and beyond the noise."""
    trials, done = None, 0
    for worlds in BATCHES:
        batch = adviser.try_out([better, worse], worlds)
        trials = trials.joined(batch) if trials else batch
        gain, noise = trials.lead(0, 1)
        if gain + noise < least:
            return None
        if gain - CERTAINTY * noise >= least:
            return trials
        if (done := done + worlds) >= adviser.most_worlds:
            break
    return trials if gain >= max(least, CERTAINTY * noise) else None


def _why(adviser: Adviser, better: Option, worse: Option, trials: Trials) -> tuple[Phrase, ...]:
    """It never states the size of the difference, which the verdict already has."""
    why = adviser.reasons_over(better, worse)
    if len(why) < 2 and not any("bar" in phrase.params for phrase in why) and (odds := adviser.odds(trials)):
        return (*why, odds)
    return why or (reason("only-played-out"),)


def _figures(trials: Trials) -> tuple[float, float]:
    gain, noise = trials.lead(0, 1)
    return round(gain, 1), round(noise, 1)
