"""`hanpan train parade`: one network for each kind of table, from nothing."""

from collections.abc import Callable
from pathlib import Path

from safetensors import SafetensorError

from hanpan.core.refusal import Unreadable, refuse
from hanpan.parade.bots.kernel import new_games
from hanpan.parade.bots.learning import learn, new_diary
from hanpan.parade.bots.network import Network, load_weights, save_weights, table_name, untrained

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
        network, diary = untrained(seed), new_diary()
        game = new_games(1, seats, [seed, number], two_player_lead=two_player_lead)[0]
        for step in range(_STEPS):
            played, goal = (
                rounds * (number * _STEPS + at) // (len(TABLES) * _STEPS) for at in (step, step + 1)
            )
            learn(network, diary, game, goal - played, _FIRST_PACE * (1 - step / _STEPS))
            report(goal)
        done[name] = network
        unfinished = path.with_suffix(".part")
        save_weights(done, unfinished, notes)
        unfinished.replace(path)


def _resume(path: Path, notes: dict[str, str]) -> dict[str, Network]:
    try:
        done, saved_notes = load_weights(path)
    except (SafetensorError, ValueError):
        raise Unreadable(refuse("other_parade_run", file=str(path))) from None
    if not notes.items() <= saved_notes.items():
        raise Unreadable(refuse("other_parade_run", file=str(path)))
    return done
