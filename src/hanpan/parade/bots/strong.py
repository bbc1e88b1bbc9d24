"""The `strong` level of Parade: the network, looking one turn ahead in a few hundred worlds."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

import numpy as np

from hanpan.core.bot import Bot
from hanpan.parade import Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.bridge import knowledge
from hanpan.parade.bots.network import shipped_network
from hanpan.parade.bots.search import try_moves


class Strong(Bot):
    heats: ClassVar[tuple[tuple[int, int], ...]] = ((6, 32), (3, 64), (2, 128))
    """For each heat, how many of the best moves so far take part, and in how many more worlds."""
    turns_ahead: ClassVar[int] = 1

    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        return next(iter(self._race(view, legal, self.heats)))

    def rate(self, view: ParadeView, legal: Sequence[ParadeAction], worlds: int) -> dict[ParadeAction, float]:
        """Every move's worth from 0 to 1, the best first. It is close to the chance of winning."""
        return self._race(view, legal, [(len(legal), worlds)])

    def _race(
        self, view: ParadeView, legal: Sequence[ParadeAction], heats: Sequence[tuple[int, int]]
    ) -> dict[ParadeAction, float]:
        network = shipped_network(view.players, view.two_player_lead)
        known = knowledge(view, self.rng.getrandbits(64))
        actions: list[ParadeAction] = [Play(card) for card in view.hand]
        if view.phase == "keep":
            actions = [Keep(pair) for pair in combinations(view.hand, 2)]
        moves = np.array([actions.index(action) for action in legal], np.int64)
        totals = np.zeros(len(actions))
        for runners, worlds in heats:
            moves = moves[:runners]
            try_moves(network, known, moves, worlds, self.turns_ahead, totals)
            moves = moves[np.argsort(-totals[moves], kind="stable")]
        all_worlds = sum(worlds for _, worlds in heats)
        return {actions[move]: float(totals[move]) / all_worlds for move in moves}
