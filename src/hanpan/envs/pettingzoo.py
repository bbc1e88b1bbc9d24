"""Both games as PettingZoo environments."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hanpan.envs.engines import engine_for
from hanpan.kernels.environment import FEATURE_RANGE, Engine

_RENDER_MODES = ["ansi", "human"]


class HanpanEnv(AECEnv):  # type: ignore[misc]
    def __init__(self, engine: Engine, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be one of {_RENDER_MODES} or None, not {render_mode!r}")
        name = f"hanpan_{engine.name}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.actions, self.features = engine.actions, engine.features
        self.possible_agents = [f"player_{seat}" for seat in range(engine.players)]
        self._engine, self._seeds = engine, np.random.default_rng()
        self.action_spaces = {agent: spaces.Discrete(len(engine.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*FEATURE_RANGE, (len(engine.features),), np.float32),
                action_mask=spaces.Box(0, 1, (len(engine.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._games = self._engine.new(1, int(self._seeds.integers(1 << 63)))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self._engine.look_once(self._games, self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} must act: the game is not over")
        rewards = self._engine.step_once(self._games, action)
        if rewards is not None:
            self.rewards = dict(zip(self.agents, rewards.tolist(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select_agent()
        if self.render_mode == "human":
            self.render()

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self._engine.actors(self._games)[0]]

    def render(self) -> str | None:
        """What the agent that is to act can see."""
        agent = self.agent_selection
        text = f"{agent}: {self._engine.describe(self.observe(agent)['observation'])}"
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def make(game: str, players: int, render_mode: str | None) -> Any:
    return OrderEnforcingWrapper(HanpanEnv(engine_for(game, players), render_mode))
