"""`strong`: the network's first choice, for every decision."""

from collections.abc import Sequence

from hanpan.core.bot import Bot
from hanpan.tichu import Play, TichuAction, TichuView
from hanpan.tichu.bots.analysis import Analysis, Option


class Strong(Bot):
    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        action = legal[0] if len(legal) == 1 else self.choose(view)
        assert action is not None, "only a seat that is not waited on can hold back"
        return action

    def interrupt(self, view: TichuView, legal: Sequence[TichuAction]) -> Option:
        return self.choose(view) if is_offered_a_bomb(view, legal) else None

    def choose(self, view: TichuView) -> Option:
        return Analysis(view).best()


def is_offered_a_bomb(view: TichuView, legal: Sequence[TichuAction]) -> bool:
    """As in the kernel, a seat thinks about a bomb when a play is new, and again after the last pass."""
    timely = view.phase == "collect" or (view.phase == "play" and not view.passed)
    return timely and any(isinstance(action, Play) for action in legal)
