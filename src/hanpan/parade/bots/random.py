"""The `random` level of Parade."""

from collections.abc import Sequence

from hanpan.core.bot import Bot
from hanpan.parade import ParadeAction, ParadeView


class Random(Bot):
    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        return self.rng.choice(legal)
