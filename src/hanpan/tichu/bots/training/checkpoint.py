"""A training run on disk: the weights of its networks and their critic, and the run's history."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from hanpan.core.refusal import Unreadable, refuse
from hanpan.kernels.environment import Floats
from hanpan.tichu.bots.net import weights

FORMAT = "hanpan-tichu-checkpoint/3"
_READABLE = ("hanpan-tichu-checkpoint/1", "hanpan-tichu-checkpoint/2", FORMAT)


@dataclass(frozen=True)
class Milestone:
    rounds: int
    cpu_seconds: float
    margin: float
    """Points a round against the network that the run began with."""
    interval: float


@dataclass(frozen=True)
class Checkpoint:
    seed: int
    history: list[Milestone]
    tensors: dict[str, Floats]


def save_weights(layers: dict[str, Floats], path: Path, format: str = weights.FORMAT) -> None:
    halves = {name: np.ascontiguousarray(layer, np.float16) for name, layer in layers.items()}
    path.write_bytes(save(halves, {"format": format}))


def write_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    history = json.dumps([asdict(milestone) for milestone in checkpoint.history])
    metadata = {"format": FORMAT, "seed": str(checkpoint.seed), "history": history}
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(save(checkpoint.tensors, metadata))
    unfinished.replace(path)


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        with safe_open(path, "numpy") as file:
            metadata = file.metadata() or {}
            if metadata["format"] not in _READABLE:
                raise ValueError(metadata["format"])
            history = [Milestone(**fields) for fields in json.loads(metadata["history"])]
            names = file.keys()
            return Checkpoint(int(metadata["seed"]), history, {name: file.get_tensor(name) for name in names})
    except (SafetensorError, KeyError, TypeError, ValueError):
        raise Unreadable(refuse("bad_checkpoint", file=str(path))) from None
