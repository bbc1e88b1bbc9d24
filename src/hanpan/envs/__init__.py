"""Both games as environments for machine learning. All share one numbering of actions and one observation.

`docs/writing-bots.md` describes them.
"""

from typing import Any

from hanpan.envs.batch import BatchEnv, Step
from hanpan.envs.policy import PolicyBot

__all__ = ["BatchEnv", "PolicyBot", "Step", "open_spiel_game", "pettingzoo_env"]


def pettingzoo_env(game: str, players: int = 4, render_mode: str | None = None) -> Any:
    """A PettingZoo `AECEnv`. Needs the `pettingzoo` extra."""
    from hanpan.envs.pettingzoo import make

    return make(game, players, render_mode)


def open_spiel_game(game: str, players: int = 4) -> Any:
    """An OpenSpiel game. `pyspiel.load_game` then knows `hanpan_tichu` and `hanpan_parade` too.

    Needs the `openspiel` extra.
    """
    from hanpan.envs.open_spiel import make

    return make(game, players)
