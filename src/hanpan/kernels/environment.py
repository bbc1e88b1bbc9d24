"""What an environment needs of a game's kernel."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from ctypes import Structure
from functools import cache
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

Games: TypeAlias = NDArray[Any]
Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Flags: TypeAlias = NDArray[np.bool_]
Policy: TypeAlias = Callable[[Floats, Flags], int]

FEATURE_RANGE = (-1.0, 2.0)


class Engine(ABC):
    """One game for a number of players. Its methods work on a whole batch of the kernel's records."""

    name: ClassVar[str]
    actions: ClassVar[tuple[str, ...]]
    """The name of each numbered action."""
    deck: ClassVar[tuple[str, ...]]
    first_seat_is_drawn: ClassVar[bool]
    reward_range: ClassVar[tuple[float, float]]
    reward_sum: ClassVar[float]
    """Of all seats' rewards for a game."""
    longest_game: ClassVar[int]

    def __init__(self, players: int) -> None:
        self.players = players
        self.features = self.name_features()

    @abstractmethod
    def name_features(self) -> tuple[str, ...]:
        """The name of each number in an observation. `+1` is the next seat after the observer, and so on."""

    @abstractmethod
    def new(self, count: int, seed: int) -> Games:
        """Games that are dealt and ready."""

    @abstractmethod
    def dealt(self, order: Sequence[int], first: int) -> Games:
        """One game, dealt from `deck` in this order."""

    @abstractmethod
    def actors(self, games: Games) -> Ints: ...

    @abstractmethod
    def look(self, games: Games, seats: Ints, observations: Floats, masks: Flags) -> None:
        """Fill zeroed rows with what each seat may know and, if it is to act, what it may do."""

    @abstractmethod
    def step(self, games: Games, actions: Ints, rewards: Floats, done: Flags, redeal: bool) -> None:
        """Take legal actions. A game that ends gets its row of `rewards` and its flag in `done`."""

    @abstractmethod
    def is_public(self, games: Games, action: int) -> bool:
        """Whether the table sees this action, which is about to be taken in the first game."""

    @abstractmethod
    def move(self, view: Any, legal: Sequence[Any], policy: Policy) -> Any | None:
        """The move that a policy makes at a real table, from as many numbered actions as it takes."""

    def look_once(self, games: Games, seat: int) -> tuple[Floats, Flags]:
        observations, masks = self.blank_rows(1)
        self.look(games, np.array([seat], np.int64), observations, masks)
        return observations[0], masks[0]

    def step_once(self, games: Games, action: int) -> Floats | None:
        """The rewards if the game is now over. Raises `ValueError` for an action that is not legal."""
        check_legal(self, self.look_once(games, self.actors(games)[0])[1][None], np.array([action]))
        rewards, done = np.zeros((1, self.players), np.float32), np.zeros(1, np.bool_)
        self.step(games, np.array([action], np.int64), rewards, done, False)
        return rewards[0] if done[0] else None

    def ask(self, policy: Policy, observation: Floats, mask: Flags) -> int:
        action = policy(observation, mask.copy())
        check_legal(self, mask[None], np.array([action]))
        return int(action)

    def blank_rows(self, count: int) -> tuple[Floats, Flags]:
        return np.zeros((count, len(self.features)), np.float32), np.zeros((count, len(self.actions)), bool)

    def describe(self, observation: Floats, only: str = "") -> str:
        """An observation in words: its features that are not 0, or those whose names start with `only`."""
        found = ((self.features[at], observation[at]) for at in np.flatnonzero(observation))
        return ", ".join(
            name if value == 1 else f"{name} {value:.3g}" for name, value in found if name.startswith(only)
        )


def as_batch(record: Structure) -> Games:
    """A copy of one of the kernel's records, as a batch of one game."""
    return np.frombuffer(bytearray(record), _dtype_of(type(record)))


_dtype_of: Callable[[Any], Any] = cache(np.dtype)


def check_legal(engine: Engine, masks: Flags, actions: NDArray[Any]) -> None:
    if actions.shape != (len(masks),) or actions.dtype.kind not in "iu":
        raise ValueError(
            f"Expected {len(masks)} whole numbers as actions, not {actions.dtype}{actions.shape}"
        )
    known = (actions >= 0) & (actions < len(engine.actions))
    legal = known & masks[np.arange(len(masks)), np.where(known, actions, 0)]
    if not legal.all():
        game = int(np.argmin(legal))
        name = engine.actions[actions[game]] if known[game] else "no such action"
        raise ValueError(f"Action {actions[game]} ({name}) is not legal in game {game}: see the action mask")
