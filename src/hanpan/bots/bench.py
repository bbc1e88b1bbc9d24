"""`hanpan bench engine`: whole rounds a CPU-second, ours and their yardsticks', in one run."""

import time
from random import Random

from hanpan.core.spec import Player
from hanpan.games import GAMES
from hanpan.kernels.run import Runner, running_on

_LAPS = 20  # the engines take turns, so that a busy moment on the machine slows them all alike


def engine(seconds: float) -> dict[str, float | None]:
    """Each player runs for about `seconds` of CPU time. A yardstick that is not installed is `None`."""
    games = {name: spec.benchmarks() for name, spec in GAMES.items()}
    players: dict[str, Player | None] = {}
    players |= {f"{name}_kernel": game.kernel for name, game in games.items() if game.kernel}
    players |= {f"{name}_kernel_numba": _on_numba(game.kernel) for name, game in games.items() if game.kernel}
    players |= {f"{name}_rules": game.rules for name, game in games.items() if game.rules}
    players |= {"open_spiel_cpp": _open_spiel(), "rlcard": _rlcard()}
    for name, game in games.items():
        if game.rollouts:
            players[f"{name}_rollouts"] = game.rollouts
            players[f"{name}_rollouts_numba"] = _on_numba(game.rollouts)
    meters = {name: _Meter(player) for name, player in players.items() if player}
    for lap in range(1, _LAPS + 1):
        for meter in meters.values():
            meter.run_until(seconds * lap / _LAPS)
    return {name: round(meters[name].rate, 1) if name in meters else None for name in players}


def yardstick_of(name: str) -> str | None:
    """The figure that one of `engine`'s is compared with."""
    kind = name.partition("_")[2]
    peers = {"kernel": "open_spiel_cpp", "kernel_numba": "open_spiel_cpp", "rules": "rlcard"}
    return f"{name}_numba" if kind == "rollouts" else peers.get(kind)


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


def _on_numba(player: Player) -> Player | None:
    try:
        from hanpan.kernels.compiler import NumbaInstance
    except ImportError:
        return None
    runner = Runner(NumbaInstance)

    def play(rounds: int) -> None:
        with running_on(runner):
            player(rounds)

    return play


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
