"""The `random` level of Tichu."""

from collections.abc import Sequence

from hanpan.core.bot import Bot
from hanpan.tichu import CallGrand, CallTichu, TichuAction, TichuView


class Random(Bot):
    """Any legal move but a call: calls made at random lose so much that a match would never end."""

    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        while isinstance(action := self.rng.choice(legal), CallGrand | CallTichu):
            pass
        return action
