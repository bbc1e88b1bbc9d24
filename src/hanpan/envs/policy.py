"""From a policy trained in an environment to a bot that can sit at a table."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any

from hanpan.bots import Bot
from hanpan.envs.engines import engine_for
from hanpan.games import GAMES
from hanpan.kernels.environment import Flags, Floats

_engine = cache(engine_for)


class PolicyBot(Bot):
    """Write `choose`. It meets the same observations and actions as in the environments."""

    @abstractmethod
    def choose(self, observation: Floats, mask: Flags) -> int:
        """The number of an action that the mask allows."""

    def act(self, view: Any, legal: Sequence[Any]) -> Any:
        game = next(name for name, spec in GAMES.items() if type(view) is spec.game.types["View"])
        return _engine(game, len(view.counts)).move(view, legal, self.choose)

    def interrupt(self, view: Any, legal: Sequence[Any]) -> Any | None:
        return self.act(view, legal)
