"""The Parade bots' opinion of one decision. Worth is in percent, and close to the chance of winning."""

from collections.abc import Sequence
from random import Random
from typing import Final

from hanpan.coach.adviser import Adviser, Option, Trials
from hanpan.coach.findings import Phrase, reason
from hanpan.core.samples import mean
from hanpan.parade.bots.casual import Casual
from hanpan.parade.bots.expert import Expert
from hanpan.parade.coach.mistakes import mistake_kind
from hanpan.parade.coach.outcome import Outcome
from hanpan.parade.coach.reasons import reasons_over

SAMPLES: Final = 16
"""A batch of worlds is split into this many samples, whose spread shows the noise."""
CHEAPER: Final = 4
"""Parade's worlds cost so much less than Tichu's that a batch has this many times as many."""


class ParadeAdviser(Adviser):
    least_loss = 3.0
    least_gain = 6.0
    quick_worlds = 128

    def search(self, rng: Random) -> Option:
        return Expert(rng).act(self.view, self.legal)

    def try_out(self, options: Sequence[Option], worlds: int) -> Trials:
        expert, moves = Expert(self.rng), [self._as_listed(option) for option in options]
        samples = [expert.rate(self.view, moves, CHEAPER * worlds // SAMPLES) for _ in range(SAMPLES)]
        return Trials(worth=[[100 * sample[move] for sample in samples] for move in moves])

    def expected(self, option: Option) -> float:
        return mean(self.try_out([option], 128)["worth"][0])

    def rivals(self, option: Option) -> list[Option]:
        rated = Expert(self.rng_for("rivals")).rate(self.view, self.legal, 128)
        return self.different_from(option, list(rated))

    def obvious(self, played: Option) -> list[Option]:
        return self.different_from(played, [self._casual_choice(self.legal)])

    def alternatives(self, option: Option) -> list[Option]:
        """The cheapest move, for a player who looks one move ahead. If this is it, the next two."""
        outcome, others = Outcome(self.view, option), self.different_from(option, self.legal)
        others = [
            each for each in others if not outcome.comes_to_the_same(Outcome(self.view, each))
        ] or others
        if obvious := [each for each in self.obvious(option) if each in others]:
            return obvious
        first = self._casual_choice(others)
        rest = self.different_from(first, others)
        return [first, self._casual_choice(rest)] if rest else [first]

    def move_key(self, option: Option) -> frozenset[str]:
        return frozenset(option.cards if option.do == "keep" else [option.card])

    def reasons_over(self, better: Option, worse: Option) -> tuple[Phrase, ...]:
        return reasons_over(Outcome(self.view, better), Outcome(self.view, worse))

    def margin(self, trials: Trials) -> Phrase | None:
        chance, instead = (round(mean(row)) for row in trials["worth"])
        return (
            reason("chances", chance=chance, instead=instead)
            if trials.is_clear() and chance > instead + 1
            else None
        )

    def mistake_kind(self, played: Option, better: Option) -> str:
        return mistake_kind(Outcome(self.view, played), Outcome(self.view, better))

    def _casual_choice(self, moves: Sequence[Option]) -> Option:
        return Casual(self.rng_for("casual")).act(self.view, moves)

    def _as_listed(self, option: Option) -> Option:
        """A person may name the two cards to keep in either order."""
        return next(move for move in self.legal if self.move_key(move) == self.move_key(option))
