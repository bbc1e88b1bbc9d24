"""Many games stepped at once, as NumPy arrays."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hanpan.envs.engines import engine_for
from hanpan.kernels.environment import Flags, Floats, Ints, check_legal

_PART = 128  # games in one call of the kernel, whose rows are copied in and out while they are in the cache


class Step(NamedTuple):
    """A row for each game."""

    seats: Ints
    """Who is to act."""
    observations: Floats
    """What that seat may know."""
    masks: Flags
    """Which actions it may take."""
    rewards: Floats
    """A column for each seat; all 0 unless `done`."""
    done: Flags
    """Whether the last action ended the game. The first three fields then show a new deal."""


class BatchEnv:
    """`size` games that never run out. The same seed gives the same games with any number of `threads`."""

    def __init__(self, game: str, size: int, players: int = 4, *, threads: int = 1) -> None:
        if size < 1 or threads < 1:
            raise ValueError("size and threads must be at least 1")
        self._engine, self._size = engine_for(game, players), size
        part = min(_PART, -(-size // threads))
        self._parts = [slice(start, start + part) for start in range(0, size, part)]
        self._pool = ThreadPoolExecutor(threads) if threads > 1 else None
        self._masks: Flags | None = None
        self.actions = self._engine.actions
        """The name of each action."""
        self.features = self._engine.features
        """The name of each number in an observation."""

    def reset(self, seed: int | None = None) -> Step:
        self._games = self._engine.new(self._size, int(np.random.default_rng(seed).integers(1 << 63)))
        return self._advance(None)

    def step(self, actions: ArrayLike) -> Step:
        """One action for each game. If any is not legal, this raises `ValueError` and changes nothing."""
        if self._masks is None:
            raise ValueError("Call reset() before step()")
        chosen = np.asarray(actions)
        check_legal(self._engine, self._masks, chosen)
        return self._advance(chosen.astype(np.int64))

    def _advance(self, actions: Ints | None) -> Step:
        engine, games = self._engine, self._games
        seats = np.zeros(self._size, np.int64)
        observations, masks = engine.blank_rows(self._size)
        rewards, done = np.zeros((self._size, engine.players), np.float32), np.zeros(self._size, np.bool_)

        def advance_part(part: slice) -> None:
            if actions is not None:
                engine.step(games[part], actions[part], rewards[part], done[part], True)
            seats[part] = engine.actors(games[part])
            engine.look(games[part], seats[part], observations[part], masks[part])

        list((self._pool.map if self._pool else map)(advance_part, self._parts))
        masks.flags.writeable = False  # the next actions are checked against it
        self._masks = masks
        return Step(seats, observations, masks, rewards, done)
