"""The `strong` level of Parade: the network, looking one turn ahead in a few hundred worlds."""

import math
from array import array
from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from hanpan.core.bot import Bot
from hanpan.parade import Keep, ParadeAction, ParadeView, Play
from hanpan.parade.bots.convert import knowledge
from hanpan.parade.bots.network import Network
from hanpan.parade.bots.search import rate_plays, try_moves
from hanpan.parade.bots.weights import shipped_network
from hanpan.parade.bots.worlds import Knowledge

_PRIOR_WORLDS = 32  # The network's own rating counts as much as this many worlds.


class Strong(Bot):
    stages: ClassVar[tuple[tuple[int, int], ...]] = ((6, 32), (3, 64), (2, 128))
    """For each stage, how many of the best moves so far take part, and in how many more worlds."""
    turns_ahead: ClassVar[int] = 1
    doubt: ClassVar[float] = 0.3
    """A card that the network rates this much below its best, in log odds, is not tried."""

    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        network, known, actions = self._prepare(view)
        moves = [actions.index(action) for action in legal]
        totals = array("d", [0] * len(actions))
        if view.phase == "play" and view.last_turns is None:
            rate_plays(network, known, totals)
            least = max(_log_odds(totals[move]) for move in moves) - self.doubt
            moves = [move for move in moves if _log_odds(totals[move]) >= least]
            totals = array("d", [_PRIOR_WORLDS * rating for rating in totals])
        for kept, worlds in self.stages if len(moves) > 1 else ():
            moves = moves[:kept]
            try_moves(network, known, array("q", moves), worlds, self.turns_ahead, totals)
            moves.sort(key=lambda move: -totals[move])
        return actions[moves[0]]

    def rate(self, view: ParadeView, legal: Sequence[ParadeAction], worlds: int) -> dict[ParadeAction, float]:
        """Every move's worth from 0 to 1, the best first. It is close to the chance of winning."""
        network, known, actions = self._prepare(view)
        moves, totals = array("q", map(actions.index, legal)), array("d", [0] * len(actions))
        try_moves(network, known, moves, worlds, self.turns_ahead, totals)
        return {
            actions[move]: totals[move] / worlds for move in sorted(moves, key=lambda move: -totals[move])
        }

    def _prepare(self, view: ParadeView) -> tuple[Network, Knowledge, list[ParadeAction]]:
        """The last is what each of the kernel's moves stands for."""
        actions: list[ParadeAction] = [Play(card) for card in view.hand]
        if view.phase == "keep":
            actions = [Keep(pair) for pair in combinations(view.hand, 2)]
        network = shipped_network(view.players, view.two_player_lead)
        return network, knowledge(view, self.rng.getrandbits(64)), actions


def _log_odds(rating: float) -> float:
    return math.log((rating + 0.001) / (1.001 - rating))
