"""`strong`: the network's first choice, for every decision."""

from collections.abc import Sequence

from hanpan.tichu import Play, TichuAction, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option
from hanpan.tichu.bots.net.weights import SHIPPED
from hanpan.tichu.bots.partner import Partner

_BOLD_BY = 0.12  # of the chance of going out first


class Strong(Partner):
    network = SHIPPED  # a file of weights

    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        action = legal[0] if len(legal) == 1 else self.choose(view)
        assert action is not None, "only a seat that is not waited on can hold back"
        return action

    def interrupt(self, view: TichuView, legal: Sequence[TichuAction]) -> Option:
        return self.choose(view) if is_offered_a_bomb(view, legal) else None

    def choose(self, view: TichuView) -> Option:
        return self.analyse(view).best()

    def analyse(self, view: TichuView) -> Analysis:
        return Analysis(
            view, not self.style or self.style.conventions, -_BOLD_BY * self.boldness, self.network
        )


def is_offered_a_bomb(view: TichuView, legal: Sequence[TichuAction]) -> bool:
    """As in the kernel, a seat thinks about a bomb when a play is new, and again after the last pass."""
    timely = view.phase == "collect" or (view.phase == "play" and not view.passed)
    return timely and any(isinstance(action, Play) for action in legal)
