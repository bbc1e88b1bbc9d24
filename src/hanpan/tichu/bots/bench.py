"""What `hanpan bench engine` times of Tichu."""

from array import array
from dataclasses import replace
from random import Random

from hanpan.core.game import DEALER
from hanpan.core.spec import Benchmarks
from hanpan.tichu import MAHJONG, TICHU, NoGrand, TichuState
from hanpan.tichu.bots.kernel.batch import deal_all, play_random_rounds
from hanpan.tichu.bots.kernel.plays import MoveList
from hanpan.tichu.bots.kernel.round import Round
from hanpan.tichu.bots.net.weights import SCRATCH, SHIPPED, load_rollout_weights
from hanpan.tichu.bots.net.worlds import roll_out
from hanpan.tichu.rules.cards import RANK_LETTERS


def benchmarks() -> Benchmarks:
    rng = Random(0)

    def play_plainly(rounds: int) -> None:
        for _ in range(rounds):
            random_round(rng)

    return Benchmarks(
        kernel=lambda rounds: random_scores(rounds, rng.getrandbits(64)),
        rules=play_plainly,
        rollouts=lambda rounds: network_worths(rounds, rng.getrandbits(64)),
    )


def random_scores(rounds: int, seed: int) -> "array[int]":
    """Two for each round."""
    scores = array("q", [0, 0]) * rounds
    play_random_rounds(Round(random=seed), MoveList(), scores)
    return scores


def network_worths(rounds: int, seed: int) -> "array[float]":
    """What each of so many deals is worth to seat 0, with the network in every seat."""
    rng, worths = Random(seed), array("f", [0]) * rounds
    games = (Round * rounds)(*(Round(target=1000, random=rng.getrandbits(64)) for _ in worths))
    deal_all(games, MoveList())
    roll_out(games, 0, array("q"), load_rollout_weights(SHIPPED), SCRATCH, worths, array("q", [0]) * rounds)
    return worths


def random_round(rng: Random) -> TichuState:
    """A round through the public rules, with every move checked."""
    state = TICHU.start()
    state.apply(DEALER, TICHU.dealer_move(state, rng))
    for seat in state.waiting:
        state.apply(seat, NoGrand())
    while (seat := state.waiting[0]) != DEALER or not state.points:
        legal = state.legal(seat)
        # Even among the plays and the pass, however many wishes a play can come with; and never a call.
        action = legal[int(rng.random() * len(legal))]
        while action.do == "call_tichu" or (action.do == "play" and action.wish):
            action = legal[int(rng.random() * len(legal))]
        if action.do == "play" and action.cards[0] is MAHJONG:
            action = replace(action, wish=rng.choice([None, *RANK_LETTERS]))
        state.apply(seat, action)
    return state
