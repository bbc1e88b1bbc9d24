"""The games as OpenSpiel games. The shuffle is a chance node for each card."""

from functools import cache
from typing import Any, ClassVar

import numpy as np
import pyspiel

from hanpan.envs.engines import engine_for
from hanpan.games import GAMES
from hanpan.kernels.environment import Engine, Floats, Games

_engine = cache(engine_for)


@cache
def _game_type(name: str) -> Any:
    kind, players = pyspiel.GameType, GAMES[name].game.players
    usual = GAMES[name].game.start().players
    return kind(
        short_name=f"hanpan_{name}",
        long_name=f"Hanpan {name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.CONSTANT_SUM if _engine(name, usual).reward_sum else kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": usual},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _game_type(self.name).parameter_specification | (params or {})
        engine = _engine(self.name, params["players"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(engine.actions),
            max_chance_outcomes=len(engine.deck),
            num_players=engine.players,
            min_utility=engine.reward_range[0],
            max_utility=engine.reward_range[1],
            utility_sum=engine.reward_sum,
            max_game_length=engine.longest_game,
        )
        super().__init__(_game_type(self.name), info, params)

    def max_chance_nodes_in_history(self) -> int:
        engine = _engine(self.name, self.num_players())
        return len(engine.deck) + engine.first_seat_is_drawn

    def new_initial_state(self) -> "_State":
        return _State(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise ValueError(f"The observer takes no parameters, and was given {params}")
        if kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise ValueError("Only what a single player can see, in public and in private, can be observed")
        return _Observer(_engine(self.name, self.num_players()), bool(kind and kind.perfect_recall))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._table = game.name, game.num_players()
        self._shuffled: list[int] = []
        self._games: Games | None = None
        self._returns: list[float] | None = None
        self._hands = [""] * game.num_players()
        self.memories = [f"seat {seat}" for seat in range(game.num_players())]

    @property
    def _engine(self) -> Engine:
        return _engine(*self._table)

    def current_player(self) -> int:
        if self._games is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL if self._returns else self._engine.actors(self._games)[0])

    def is_terminal(self) -> bool:
        return self._returns is not None

    def returns(self) -> list[float]:
        return self._returns or [0.0] * self._engine.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = sorted(set(range(len(self._engine.deck))) - set(self._shuffled))
        outcomes = left or range(self._engine.players)
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _legal_actions(self, player: int) -> list[int]:
        assert self._games is not None
        return [int(action) for action in np.flatnonzero(self._engine.look_once(self._games, player)[1])]

    def _apply_action(self, action: int) -> None:
        if self._games is None:
            self._shuffle(action)
            return
        engine, actor = self._engine, self.current_player()
        witnesses = range(engine.players) if engine.is_public(self._games, action) else [actor]
        if (rewards := engine.step_once(self._games, action)) is not None:
            # Thirds of a win do not add up to 1 in single precision.
            self._returns = [round(reward * 60) / 60 for reward in rewards.tolist()]
        for seat in witnesses:
            self.memories[seat] += f"\n{actor}: {engine.actions[action]}"
        self._remember_hands()

    def _shuffle(self, outcome: int) -> None:
        if outcome not in dict(self.chance_outcomes()):
            raise ValueError(f"{outcome} is not one of the chance outcomes")
        self._shuffled.append(outcome)
        cards = len(self._engine.deck)
        if len(self._shuffled) == cards + self._engine.first_seat_is_drawn:
            self._games = self._engine.dealt(self._shuffled[:cards], outcome)
            for seat in range(self._engine.players):
                self.memories[seat] += "\n" + self._engine.describe(self.observe(seat))
            self._remember_hands()

    def _remember_hands(self) -> None:
        for seat, before in enumerate(self._hands):
            self._hands[seat] = self._engine.describe(self.observe(seat), only="hand")
            if self._hands[seat] != before:
                self.memories[seat] += "\n" + self._hands[seat]

    def observe(self, seat: int) -> Floats:
        if self._games is None:
            return np.zeros(len(self._engine.features), np.float32)
        return self._engine.look_once(self._games, seat)[0]

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return str(self._engine.actions[action])
        choosing_first = len(self._shuffled) == len(self._engine.deck) and self._engine.first_seat_is_drawn
        return f"first {action}" if choosing_first else f"deal {self._engine.deck[action]}"

    def __str__(self) -> str:
        return " ".join(map(str, self.history()))


class _Observer:
    def __init__(self, engine: Engine, perfect_recall: bool) -> None:
        self._engine, self._perfect_recall = engine, perfect_recall
        self.tensor = None if perfect_recall else np.zeros(len(engine.features), np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.observe(player)

    def string_from(self, state: _State, player: int) -> str:
        seen = self._engine.describe(state.observe(player))
        return f"{state.memories[player]}\n{seen}" if self._perfect_recall else seen


def _register(name: str) -> None:
    # Pickle finds a class by its name in its module.
    game_class = globals()[f"_{name.title()}"] = type(f"_{name.title()}", (_Game,), {"name": name})
    game_class.__module__ = __name__
    pyspiel.register_game(_game_type(name), game_class)


for _spec in GAMES.values():
    if _spec.has_environment:
        _register(_spec.name)


def make(game: str, players: int) -> Any:
    return pyspiel.load_game(f"hanpan_{engine_for(game, players).name}", {"players": players})
