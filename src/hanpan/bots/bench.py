"""`hanpan bench engine`: whole random rounds per CPU-second, ours and two peers', in one run."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import Random

from hanpan.core.game import DEALER
from hanpan.tichu import MAHJONG, TICHU, NoGrand, TichuState
from hanpan.tichu.rules.cards import RANK_LETTERS

Player = Callable[[int], object]
"""Plays so many whole rounds."""

_LAPS = 5  # the engines take turns, so that a busy moment on the machine slows them all alike


def engine(seconds: float) -> dict[str, float | None]:
    """Each engine runs for about `seconds` of CPU time. A peer that is not installed is `None`."""
    makers = {
        "tichu_kernel": _tichu_kernel,
        "parade_kernel": _parade_kernel,
        "tichu_rules": _tichu_rules,
        "open_spiel_cpp": _open_spiel,
        "rlcard": _rlcard,
    }
    meters = {name: _Meter(player) for name, make in makers.items() if (player := make())}
    for lap in range(1, _LAPS + 1):
        for meter in meters.values():
            meter.run_until(seconds * lap / _LAPS)
    return {name: round(meters[name].rate, 1) if name in meters else None for name in makers}


class _Meter:
    def __init__(self, player: Player) -> None:
        player(1)  # compiling and loading are not timed
        self._player, self._rounds, self._seconds = player, 0, 0.0

    @property
    def rate(self) -> float:
        return self._rounds / self._seconds

    def run_until(self, seconds: float) -> None:
        while self._seconds < seconds:
            batch = int(self.rate * min(seconds - self._seconds, 0.1)) if self._seconds else self._rounds
            batch = max(batch, 1)
            start = time.process_time()
            self._player(batch)
            self._seconds += time.process_time() - start
            self._rounds += batch


def _tichu_kernel() -> Player | None:
    from hanpan.tichu.bots.kernel.batch import random_rounds

    rng = Random(0)
    return lambda rounds: random_rounds(rounds, seed=rng.getrandbits(32))


def _parade_kernel() -> Player | None:
    from hanpan.parade.bots.batch import random_games

    rng = Random(0)
    return lambda rounds: random_games(rounds, seats=4, seed=rng.getrandbits(32))


def _tichu_rules() -> Player | None:
    rng = Random(0)

    def play(rounds: int) -> None:
        for _ in range(rounds):
            random_round(rng)

    return play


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


def _open_spiel() -> Player | None:
    try:
        import pyspiel
    except ImportError:
        return None
    game, rng = pyspiel.load_game("dou_dizhu"), Random(0)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(rounds: int) -> None:
        for _ in range(rounds):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, rng.getrandbits(31))

    return play


def _rlcard() -> Player | None:
    try:
        from rlcard.games.doudizhu.game import DoudizhuGame
    except ImportError:
        return None
    game, rng = DoudizhuGame(), Random(0)

    def play(rounds: int) -> None:
        for _ in range(rounds):
            state, _ = game.init_game()
            while not game.is_over():
                legal = state["actions"]
                state, _ = game.step(legal[int(rng.random() * len(legal))])

    return play
