"""`hanpan train parade`: one network for each kind of table, from nothing."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from hanpan.core.refusal import Unreadable, refuse
from hanpan.parade.bots.features import FACTS, STAGES
from hanpan.parade.bots.kernel import new_game
from hanpan.parade.bots.learning import PlayLog, learn
from hanpan.parade.bots.network import WIDTH, Network
from hanpan.parade.bots.weights import FORMAT, load_weights, table_name, to_network

TABLES = ((4, True), (2, True), (3, True), (5, True), (6, True), (2, False))
ROUNDS = 2_400_000  # behind the shipped weights
_FIRST_PACE = 0.03  # it falls in a straight line to 0
_STEPS = 100


def train(folder: Path, rounds: int, seed: int, report: Callable[[int], None]) -> None:
    """Share `rounds` games among the tables. A run that was stopped goes on from the last table it saved."""
    folder.mkdir(parents=True, exist_ok=True)
    path, notes = folder / "weights.safetensors", {"rounds": str(rounds), "seed": str(seed)}
    done = _resume(path, notes) if path.exists() else {}
    for number, (seats, two_player_lead) in enumerate(TABLES):
        if (name := table_name(seats, two_player_lead)) in done:
            continue
        network, log = _untrained(seed), PlayLog()
        (random,) = np.random.SeedSequence([seed, number]).generate_state(1, np.uint64)
        game = new_game(seats, int(random), two_player_lead)
        for step in range(_STEPS):
            played, goal = (
                rounds * (number * _STEPS + at) // (len(TABLES) * _STEPS) for at in (step, step + 1)
            )
            learn(network, log, game, goal - played, _FIRST_PACE * (1 - step / _STEPS))
            report(goal)
        done[name] = network
        unfinished = path.with_suffix(".part")
        _save_weights(done, unfinished, notes)
        unfinished.replace(path)


def _untrained(seed: int) -> Network:
    random = np.random.default_rng(seed)
    rows = random.normal(0, 0.03, (FACTS, WIDTH))
    readers = np.tile(random.normal(0, 0.2, WIDTH), (STAGES, 1))
    return to_network(np.vstack([rows, readers]).astype(np.float32).tobytes())


def _save_weights(tables: dict[str, Network], path: Path, notes: dict[str, str]) -> None:
    halves = {name: np.vstack([each.rows, each.readers]).astype(np.float16) for name, each in tables.items()}
    save_file(halves, path, metadata={"format": FORMAT, **notes})


def _resume(path: Path, notes: dict[str, str]) -> dict[str, Network]:
    try:
        done, saved_notes = load_weights(path)
    except ValueError:
        raise Unreadable(refuse("other_parade_run", file=str(path))) from None
    if not notes.items() <= saved_notes.items():
        raise Unreadable(refuse("other_parade_run", file=str(path)))
    return done
