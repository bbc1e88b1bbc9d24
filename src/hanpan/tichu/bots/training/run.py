"""A whole training run, kept in one folder."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from hanpan.core.refusal import Unreadable, refuse
from hanpan.tichu.bots.net.weights import load_layers
from hanpan.tichu.bots.training.checkpoint import (
    Checkpoint,
    Milestone,
    read_checkpoint,
    save_weights,
    write_checkpoint,
)
from hanpan.tichu.bots.training.cores import all_cores
from hanpan.tichu.bots.training.measure import compare
from hanpan.tichu.bots.training.trainer import Trainer

MILESTONE = 250_000  # rounds
_ROUNDS_A_DEAL = 16  # A milestone is measured on a fresh deal for every so many rounds since the one before.
_WORTH_COMPILING = 100_000  # rounds


def run(folder: Path, rounds: int, seed: int, report: Callable[[int], None]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    path, trainer = folder / "checkpoint.safetensors", Trainer(seed)
    weights = folder / "weights.safetensors"
    history = _resume(trainer, path) if path.exists() else []
    if not history and weights.exists():
        _start_from(trainer, weights)
    began = time.process_time() - (history[-1].cpu_seconds if history else 0)
    with all_cores(native=rounds - trainer.rounds >= _WORTH_COMPILING) as pool:
        while (before := trainer.rounds) < rounds:
            # Milestones come closer together at first, when strength grows fastest.
            milestone = min(rounds, before + min(MILESTONE, max(before, 5000)))
            trainer.forget_momentum()
            while trainer.rounds < milestone:
                trainer.learn(trainer.rounds / rounds, pool)
                report(trainer.rounds)
            ours, theirs = trainer.average.for_kernel(), trainer.past.for_kernel()
            deals = max(100, (trainer.rounds - before) // _ROUNDS_A_DEAL)
            margin = compare((ours, ours), (theirs, theirs), deals, [seed, trainer.rounds, 1], pool)
            history.append(Milestone(trainer.rounds, time.process_time() - began, *margin))
            write_checkpoint(Checkpoint(seed, history, trainer.tensors()), path)
            save_weights(trainer.average.export(), weights)
            _plot(history, folder / "strength.png")


def _start_from(trainer: Trainer, path: Path) -> None:
    try:
        trainer.start_from(load_layers(path))
    except ValueError:
        raise Unreadable(refuse("bad_checkpoint", file=str(path))) from None


def _resume(trainer: Trainer, path: Path) -> list[Milestone]:
    checkpoint = read_checkpoint(path)
    if checkpoint.seed != trainer.seed:
        raise Unreadable(refuse("checkpoint_seed", file=str(path), seed=str(checkpoint.seed)))
    try:
        trainer.restore(checkpoint.tensors, checkpoint.history[-1].rounds)
    except (RuntimeError, LookupError):
        raise Unreadable(refuse("bad_checkpoint", file=str(path))) from None
    return checkpoint.history


def _plot(history: list[Milestone], path: Path) -> None:
    minutes = [milestone.cpu_seconds / 60 for milestone in history]
    margins, intervals = np.array([(milestone.margin, milestone.interval) for milestone in history]).T
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.fill_between(minutes, margins - intervals, margins + intervals, alpha=0.2, linewidth=0)
    axes.plot(minutes, margins, marker=".")
    axes.set(xlabel="CPU minutes", ylabel="Points a round against the starting network", xlim=0)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=100)
