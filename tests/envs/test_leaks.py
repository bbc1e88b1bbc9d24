"""Swap cards that a seat cannot see, and demand the same bytes from every environment."""

from random import Random

import numpy as np
import pytest

from hanpan.envs import open_spiel_game, pettingzoo_env
from hanpan.tichu.bots.kernel.round import GIVE, GRAND, OFFER, TURN


def reshuffle_tichu(games, seat, rng):
    game = games[0]
    others = [other for other in range(4) if other != seat]
    places = [("hands", other) for other in others] + [("undealt", each) for each in range(4)]
    if game["phase"] == GIVE:
        places += [("given", (giver, taker)) for giver in others for taker in range(4)]
    elif game["phase"] != GRAND:
        game["given"][np.ix_(others, others)] = 1 << rng.randrange(56)
    pool = [1 << bit for name, at in places for bit in range(56) if game[name][at] >> bit & 1]
    rng.shuffle(pool)
    for name, at in places:
        game[name][at] = sum(pool.pop() for _ in range(int(game[name][at]).bit_count()))
    if game["actor"] != seat and game["phase"] in (TURN, OFFER):  # whether anyone holds a bomb is secret too
        game["phase"], game["actor"] = rng.choice((TURN, OFFER)), rng.choice(others)


def reshuffle_parade(games, seat, rng):
    game = games[0]
    others = [other for other in range(game["seats"]) if other != seat]
    pool = [*game["hands"][others].flat, *game["pile"][: game["pile_size"]]]
    rng.shuffle(pool)
    game["hands"][others] = np.reshape(pool[: 5 * len(others)], (-1, 5))
    game["pile"][: game["pile_size"]] = pool[5 * len(others) :]
    for other in others:
        game["kept"][other] = rng.choice([0b0011, 0b1010]) if game["kept"][other] else 0


@pytest.mark.parametrize(("game", "reshuffle"), [("tichu", reshuffle_tichu), ("parade", reshuffle_parade)])
def test_pettingzoo_observations(game, reshuffle):
    env, rng = pettingzoo_env(game), Random(0)
    for seed in range(3):
        env.reset(seed)
        while not any(env.terminations.values()):
            real = env.unwrapped._games
            for seat, agent in enumerate(env.agents):
                before = env.observe(agent)
                env.unwrapped._games = real.copy()
                reshuffle(env.unwrapped._games, seat, rng)
                assert all(np.array_equal(value, env.observe(agent)[key]) for key, value in before.items())
                env.unwrapped._games = real
            env.step(rng.choice(np.flatnonzero(env.observe(env.agent_selection)["action_mask"])))


def seen_by_seat_0(state):
    return state.information_state_string(0), state.observation_string(0), state.observation_tensor(0)


@pytest.mark.parametrize(("name", "own", "secret_moves"), [("tichu", 14, 16), ("parade", 5, 0)])
def test_open_spiel_information_states(name, own, secret_moves):
    """Two deals that differ in the other hands, played up to the first card that the table sees."""
    game = open_spiel_game(name)
    states = [game.new_initial_state(), game.new_initial_state()]
    deck = list(range(game.max_chance_outcomes()))
    swapped = deck[:own] + deck[own : 4 * own][::-1] + deck[4 * own :]
    for state, order in zip(states, (deck, swapped), strict=True):
        for outcome in [*order, *([1] if name == "parade" else [])]:
            state.apply_action(outcome)
    for move in range(max(secret_moves, 1)):
        assert seen_by_seat_0(states[0]) == seen_by_seat_0(states[1])
        assert states[0].information_state_string(1) != states[1].information_state_string(1)
        for state in states:
            state.apply_action(state.legal_actions()[0 if move < 4 else -1])


def test_open_spiel_keeps_a_held_bomb_and_a_kept_card_secret():
    rng, secrets = Random(1), {"tichu": 0, "parade": 0}
    for name in secrets:
        while secrets[name] < 3:
            state = open_spiel_game(name).new_initial_state()
            while not state.is_terminal():
                actor, action = state.current_player(), rng.choice(state.legal_actions())
                other = (actor + 1) % 4
                seen = "" if state.is_chance_node() else state.observation_string(actor)
                memory = state.memories[other]
                state.apply_action(action)
                if "keeping" in seen or ("decide bomb" in seen and action == 0):
                    assert state.memories[other] == memory
                    secrets[name] += 1
