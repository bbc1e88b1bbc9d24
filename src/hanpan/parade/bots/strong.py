"""The `strong` level of Parade: the network, looking one turn ahead in a few hundred worlds."""

from array import array
from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from hanpan.core.bot import Bot
from hanpan.parade import Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.convert import knowledge
from hanpan.parade.bots.search import try_moves
from hanpan.parade.bots.weights import shipped_network


class Strong(Bot):
    stages: ClassVar[tuple[tuple[int, int], ...]] = ((6, 32), (3, 64), (2, 128))
    """For each stage, how many of the best moves so far take part, and in how many more worlds."""
    turns_ahead: ClassVar[int] = 1

    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        return next(iter(self._search(view, legal, self.stages)))

    def rate(self, view: ParadeView, legal: Sequence[ParadeAction], worlds: int) -> dict[ParadeAction, float]:
        """Every move's worth from 0 to 1, the best first. It is close to the chance of winning."""
        return self._search(view, legal, [(len(legal), worlds)])

    def _search(
        self, view: ParadeView, legal: Sequence[ParadeAction], stages: Sequence[tuple[int, int]]
    ) -> dict[ParadeAction, float]:
        network = shipped_network(view.players, view.two_player_lead)
        known = knowledge(view, self.rng.getrandbits(64))
        actions: list[ParadeAction] = [Play(card) for card in view.hand]
        if view.phase == "keep":
            actions = [Keep(pair) for pair in combinations(view.hand, 2)]
        moves = [actions.index(action) for action in legal]
        totals = array("d", [0] * len(actions))
        for kept, worlds in stages:
            moves = moves[:kept]
            try_moves(network, known, array("q", moves), worlds, self.turns_ahead, totals)
            moves.sort(key=lambda move: -totals[move])
        all_worlds = sum(worlds for _, worlds in stages)
        return {actions[move]: totals[move] / all_worlds for move in moves}
