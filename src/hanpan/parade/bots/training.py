"""`hanpan train parade`: one network for each kind of table, from nothing."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save_file

from hanpan.core.refusal import Unreadable, refuse
from hanpan.parade.bots.features import FACTS, LEAD_AND_STAGE, LINE_LENGTH, STAGES
from hanpan.parade.bots.kernel import CARDS, new_game
from hanpan.parade.bots.learning import LoggedPlay, learn
from hanpan.parade.bots.network import WIDTH, Network
from hanpan.parade.bots.weights import FORMAT, SCALES, load_weights, table_name, to_network

TABLES = ((4, True), (2, True), (3, True), (5, True), (6, True), (2, False))
ROUNDS = 1_200_000  # behind the shipped weights
_FIRST_PACE, _LATER_PACE = 0.03, 0.012  # for the first table and the others; it falls in a straight line to 0
_STEPS = 100


def train(folder: Path, rounds: int, seed: int, report: Callable[[int], None]) -> None:
    """The first table gets as many of the `rounds` games as the five others, which start from its network.

    A run that was stopped goes on from the last table that it saved.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path, notes = folder / "weights.safetensors", {"rounds": str(rounds), "seed": str(seed)}
    done = _resume(path, notes) if path.exists() else {}
    ends = [round(end) for end in np.linspace(rounds / 2, rounds, len(TABLES))]
    for number, (seats, two_player_lead) in enumerate(TABLES):
        if (name := table_name(seats, two_player_lead)) in done:
            continue
        network = Network.from_buffer_copy(done[table_name(*TABLES[0])]) if number else _untrained(seed)
        (random,) = np.random.SeedSequence([seed, number]).generate_state(1, np.uint64)
        game, log = new_game(seats, int(random), two_player_lead), (LoggedPlay * CARDS)()
        goals = np.linspace(ends[number - 1] if number else 0, ends[number], _STEPS + 1).astype(int).tolist()
        for step, (played, goal) in enumerate(pairwise(goals)):
            pace = (_LATER_PACE if number else _FIRST_PACE) * (1 - step / _STEPS)
            learn(network, log, game, goal - played, pace)
            report(goal)
        unfinished = path.with_suffix(".part")
        save_weights({**done, name: network}, unfinished, notes)
        unfinished.replace(path)
        done = load_weights(path)[0]  # as a resumed run would have them


def _untrained(seed: int) -> Network:
    random = np.random.default_rng(seed)
    rows = random.normal(0, 0.03, (FACTS, WIDTH))
    rows[LINE_LENGTH:LEAD_AND_STAGE] -= 0.2  # every position has one of these: it offsets the colours' layers
    readers = np.tile(random.normal(0, 0.2, WIDTH), (STAGES, 1))
    return to_network(np.vstack([rows, readers]).astype(np.float32).tobytes())


def save_weights(tables: dict[str, Network], path: Path, notes: dict[str, str]) -> None:
    tensors: dict[str, Any] = {}
    for name, network in tables.items():
        rows = np.vstack([network.rows, network.readers])
        scales = np.abs(rows).max(axis=1).clip(1e-6) / 127
        tensors |= {name: (rows / scales[:, None]).round().astype(np.int8), name + SCALES: scales}
    save_file(tensors, path, metadata={"format": FORMAT, **notes})


def _resume(path: Path, notes: dict[str, str]) -> dict[str, Network]:
    try:
        done, saved_notes = load_weights(path)
    except ValueError:
        raise Unreadable(refuse("other_parade_run", file=str(path))) from None
    if not notes.items() <= saved_notes.items():
        raise Unreadable(refuse("other_parade_run", file=str(path)))
    return done
