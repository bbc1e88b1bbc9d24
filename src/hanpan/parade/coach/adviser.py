"""The Parade bots' opinion of one decision. Worth is in percent, and close to the chance of winning."""

from collections.abc import Sequence
from typing import Final

from hanpan.coach.adviser import Adviser, Option, Trials
from hanpan.coach.findings import Phrase, reason
from hanpan.core.samples import mean
from hanpan.parade.bots.casual import Casual
from hanpan.parade.bots.expert import Expert
from hanpan.parade.coach.mistakes import mistake_kind
from hanpan.parade.coach.reasons import Outcome, contrast, plain_fact

SAMPLES: Final = 16
"""A batch of worlds is split into this many samples, whose spread shows the noise."""
CHEAPER: Final = 4
"""Parade's worlds cost so much less than Tichu's that a batch has this many times as many."""


class ParadeAdviser(Adviser):
    least_loss = 3.0
    least_gain = 6.0

    def best(self) -> Option:
        return Expert(self.rng).act(self.view, self.legal)

    def rivals(self, option: Option) -> list[Option]:
        return self.different_from(option, list(Expert(self.rng).rate(self.view, self.legal, 128)))

    def obvious(self, played: Option) -> list[Option]:
        return self.different_from(played, [Casual(self.rng).act(self.view, self.legal)])

    def try_out(self, options: Sequence[Option], worlds: int) -> Trials:
        expert, moves = Expert(self.rng), [self._as_listed(option) for option in options]
        samples = [expert.rate(self.view, moves, CHEAPER * worlds // SAMPLES) for _ in range(SAMPLES)]
        return Trials(worth=[[100 * sample[move] for sample in samples] for move in moves])

    def expected(self, option: Option) -> float:
        return mean(self.try_out([option], 128)["worth"][0])

    def reasons_for(self, option: Option) -> tuple[tuple[Phrase, ...], list[Option]]:
        """Against the obvious move if it differs, since that is the one that a learner has in mind."""
        outcome = Outcome(self.view, option)
        for other in self.obvious(option) + self.rivals(option):
            if why := contrast(outcome, Outcome(self.view, other)):
                return (why,), [other]
        return (plain_fact(outcome),), []

    def reasons_over(self, better: Option, worse: Option, trials: Trials) -> tuple[Phrase, ...]:
        why = contrast(Outcome(self.view, better), Outcome(self.view, worse))
        chance, instead = (round(mean(row)) for row in trials["worth"])
        odds = reason("chances", chance=chance, instead=instead)
        return (why, odds) if why else (odds,)

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(Outcome(self.view, played), Outcome(self.view, better))

    def move_key(self, option: Option) -> frozenset[str]:
        return frozenset(option.cards if option.do == "keep" else [option.card])

    def _as_listed(self, option: Option) -> Option:
        """A person may name the two cards to keep in either order."""
        return next(move for move in self.legal if self.move_key(move) == self.move_key(option))
