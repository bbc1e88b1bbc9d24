"""`expert`: the network's likeliest moves, compared in sampled worlds. The coach searches in the same way."""

from functools import cache
from typing import Any

from hanpan.core.trials import BATCH, Batch, Trials, search
from hanpan.tichu import TichuView
from hanpan.tichu.bots.analysis import Option
from hanpan.tichu.bots.kernel.round import Rounds
from hanpan.tichu.bots.strong import Strong

RIVALS = 6  # moves, the network's own choice included
WORK = 24_000  # cards still to be played, summed over all of a move's rollouts
SPREAD = 100.0  # points by which two moves' endings differ in one world, when they do
WORTHWHILE = 5.0  # points


class Expert(Strong):
    def choose(self, view: TichuView) -> Option:
        analysis = self.analyse(view)
        if analysis.is_solved or analysis.call or view.phase == "exchange":
            return analysis.best()

        @cache
        def worlds(number: int) -> Rounds:
            return analysis.worlds(BATCH, self.rng.getrandbits(64))

        def play_out(option: Any, number: int) -> Batch:
            return {"worth": [outcome.worth for outcome in analysis.roll_out(option, worlds(number))]}

        rivals = [option for option, _ in analysis.preferences(RIVALS)]
        best, _ = search(Trials(play_out, SPREAD), rivals, WORK // (BATCH * cards_to_play(view)), WORTHWHILE)
        return best


def cards_to_play(view: TichuView) -> int:
    """A measure of how long a rollout takes."""
    return 80 if view.phase in ("grand", "exchange") else max(sum(view.counts), 20)
