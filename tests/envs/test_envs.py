from random import Random

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

from hanpan import DEALER, Unreadable
from hanpan.bots.play_out import play_out
from hanpan.envs import BatchEnv, PolicyBot, open_spiel_game, pettingzoo_env
from hanpan.envs.engines import engine_for
from hanpan.games import GAMES
from hanpan.kernels.environment import FEATURE_RANGE
from hanpan.parade import Deal as ParadeDeal
from hanpan.tichu import Deal as TichuDeal

TABLES = [("tichu", 4), ("parade", 2), ("parade", 6)]


def random_actions(masks, rng):
    return np.argmax(masks * (1 + rng.random(masks.shape)), axis=1)


@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against observations with an action mask
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoo_conformance(game, players):
    api_test(pettingzoo_env(game, players, "ansi"), num_cycles=200)
    seed_test(lambda: pettingzoo_env(game, players), num_cycles=50)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_open_spiel_conformance(game, players):
    pyspiel.random_sim_test(open_spiel_game(game, players), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_batch_runs_on_and_is_the_same_on_any_number_of_threads(game, players):
    one, three = BatchEnv(game, 16, players), BatchEnv(game, 16, players, threads=3)
    rng, step, twin, finished = np.random.default_rng(0), one.reset(5), three.reset(5), 0
    for _ in range(300):
        assert all(map(np.array_equal, step, twin))
        assert FEATURE_RANGE[0] <= step.observations.min() <= step.observations.max() <= FEATURE_RANGE[1]
        assert np.allclose(step.rewards.sum(axis=1), step.done * (game == "parade"))
        finished += step.done.sum()
        actions = random_actions(step.masks, rng)
        step, twin = one.step(actions), three.step(actions)
    assert finished >= 16


@pytest.mark.parametrize(
    "spoil", [lambda a: a + 66, lambda a: a - 66, lambda a: a[:1], lambda a: a / 1, np.flip]
)
def test_a_bad_action_is_refused_and_changes_nothing(spoil):
    env, twin = BatchEnv("parade", 8), BatchEnv("parade", 8)
    actions = env.reset(0).masks.argmax(axis=1)
    twin.reset(0)
    with pytest.raises(ValueError, match=r"not legal in game|whole numbers"):
        env.step(spoil(actions))
    assert all(map(np.array_equal, env.step(actions), twin.step(actions)))


def test_a_table_that_the_game_does_not_have_is_refused():
    with pytest.raises(Unreadable, match="player_count"):
        BatchEnv("tichu", 1, players=3)


class Mirror(PolicyBot):
    """Sits at a table of the plain rules, and makes each choice in the environment too."""

    def __init__(self, engine, games, rng):
        super().__init__(rng)
        self.engine, self.games, self.rewards = engine, games, None

    def follow(self, view):
        self.seat = view.seat
        if self.engine.name == "parade" and view.phase == "keep":
            self.games["turn"] = view.seat  # the secret choices may be made in any order

    def choose(self, observation, mask):
        seen, allowed = self.engine.look_once(self.games, self.seat)
        assert self.engine.describe(observation) == self.engine.describe(seen)
        assert np.array_equal(mask, allowed)
        action = self.rng.choice(np.flatnonzero(mask))
        self.rewards = self.engine.step_once(self.games, action)
        return action

    def act(self, view, legal):
        self.follow(view)
        return super().act(view, legal)


def dealt_alike(game, players, rng):
    engine, state = engine_for(game, players), GAMES[game].game.start(players)
    order = rng.sample(range(len(engine.deck)), len(engine.deck))
    deck, size = [engine.deck[at] for at in order], 14 if game == "tichu" else 5
    hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(players))
    rest = tuple(deck[players * size :])
    state.apply(DEALER, TichuDeal(hands) if game == "tichu" else ParadeDeal(hands, rest[:6], rest[6:], 1))
    return engine, engine.dealt(order, 1), state


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_an_observation_holds_nothing_but_the_seats_view_and_a_policy_plays_the_same_at_a_table(
    game, players
):
    rng = Random(0)
    for _ in range(12):
        engine, games, state = dealt_alike(game, players, rng)
        mirror = Mirror(engine, games, rng)
        list(play_out(GAMES[game].game, state, [mirror] * players, rng, rounds=1))
        if game == "tichu":
            margin = state.points[0][0] - state.points[0][1]
            assert mirror.rewards.tolist() == [margin, -margin] * 2
        else:
            assert tuple(np.flatnonzero(mirror.rewards)) == state.winners
