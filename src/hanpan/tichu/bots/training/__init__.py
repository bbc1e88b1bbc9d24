"""Training the Tichu network by self-play."""

from collections.abc import Callable
from pathlib import Path

ROUNDS = 3_500_000


def train(folder: Path, rounds: int, seed: int, report: Callable[[int], None]) -> None:
    """Train up to `rounds` in all, from the folder's checkpoint if it has one. `report` hears the count."""
    from hanpan.tichu.bots.training.run import run  # It needs the `train` extra.

    run(folder, rounds, seed, report)
