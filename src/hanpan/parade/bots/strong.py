"""The `strong` level of Parade: the network, looking one turn ahead in a few hundred worlds."""

import math
from array import array
from collections.abc import Sequence
from typing import ClassVar

from hanpan.core.bot import Bot
from hanpan.parade import ParadeAction, ParadeView
from hanpan.parade.bots.convert import knowledge, moves_of
from hanpan.parade.bots.search import rate_plays, try_moves
from hanpan.parade.bots.weights import shipped_network

_PRIOR_WORLDS = 32  # The network's own rating counts as much as this many worlds.


class Strong(Bot):
    stages: ClassVar[tuple[tuple[int, int], ...]] = ((6, 32), (3, 64), (2, 128))
    """For each stage, how many of the best moves so far take part, and in how many more worlds."""
    turns_ahead: ClassVar[int] = 1
    doubt: ClassVar[float] = 0.3
    """A card that the network rates this much below its best, in log odds, is not tried."""

    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        network, actions = shipped_network(view.players, view.two_player_lead), moves_of(view)
        known = knowledge(view, self.rng.getrandbits(64))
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


def _log_odds(rating: float) -> float:
    return math.log((rating + 0.001) / (1.001 - rating))
