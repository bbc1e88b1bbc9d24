"""The network's forward pass, and its weights on disk."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save

from hanpan.kernels.declare import Bytes, Floats, Ints, inner
from hanpan.tichu.bots.kernel.plays import MAX_MOVES
from hanpan.tichu.bots.net.features import FACES, GUESS, MOVE_SIZE, ONE, VIEW_SIZE
from hanpan.tichu.bots.net.layer import Layer, apply, to_layer

FORMAT = "hanpan-tichu-weights/1"
SHIPPED = Path(__file__).with_name("weights.safetensors")

TRUNK, JOINT, HIDDEN, HEADS = 256, 128, 64, 64
# The heads: the logit of going out first; the expected worth of the round, in hundreds of points;
# and for each other seat and face, a logit of holding such a card.
FIRST, VALUE, HOLDS = 0, 1, 2
HOLDS_END = HOLDS + 3 * FACES


class Weights(NamedTuple):
    sight: Layer
    trunk: Layer
    heads: Layer
    context: Layer
    move: Layer
    hidden: Layer
    score: Floats


SHAPES = {
    "sight": (VIEW_SIZE, TRUNK),
    "trunk": (TRUNK, TRUNK),
    "heads": (TRUNK, HEADS),
    "context": (TRUNK, JOINT),
    "move": (MOVE_SIZE, JOINT),
    "hidden": (JOINT, HIDDEN),
    "score": (HIDDEN, 1),
}


class Desk(NamedTuple):
    """The room in which one thread thinks. After a decision it holds the inputs and the outputs."""

    moves: Ints
    sight: Bytes
    move_rows: Bytes
    scores: Floats
    heads: Floats
    layers: Floats
    rows: Ints
    factors: Floats


def new_desk() -> Desk:
    return Desk(
        moves=np.zeros(MAX_MOVES, np.int64),
        sight=np.zeros(VIEW_SIZE, np.int8),
        move_rows=np.zeros((MAX_MOVES, MOVE_SIZE), np.int8),
        scores=np.zeros(MAX_MOVES, np.float32),
        heads=np.zeros(HEADS, np.float32),
        layers=np.zeros((5, TRUNK), np.float32),
        rows=np.zeros(VIEW_SIZE + 1, np.int64),
        factors=np.zeros(VIEW_SIZE + 1, np.float32),
    )


def to_weights(layers: dict[str, Floats]) -> Weights:
    hidden = {name: to_layer(layers[name]) for name in SHAPES if name != "score"}
    return Weights(**hidden, score=np.ascontiguousarray(layers["score"], np.float32))


def save_weights(layers: dict[str, Floats], path: Path) -> None:
    """Each layer has a row for each input, then a row for the bias."""
    halves = {name: np.ascontiguousarray(layer, np.float16) for name, layer in layers.items()}
    path.write_bytes(save(halves, {"format": FORMAT}))


def load_weights(path: Path) -> Weights:
    with safe_open(path, "numpy") as file:
        if (file.metadata() or {}).get("format") != FORMAT:
            raise ValueError(f"{path} is not in the format {FORMAT}")
        layers = {name: file.get_tensor(name) for name in SHAPES}
    if any(layers[name].shape != (inputs + 1, width) for name, (inputs, width) in SHAPES.items()):
        raise ValueError(f"{path} has layers of the wrong size")
    return to_weights(layers)


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED)


@inner
def forward(weights: Weights, desk: Desk, n: int, with_heads: bool) -> None:
    """From `desk.sight` and `n` of `desk.move_rows` to `desk.scores`, and `desk.heads` if asked."""
    first, trunk, context = desk.layers[0], desk.layers[1], desk.layers[2]
    joint, hidden, rows, factors = desk.layers[3], desk.layers[4], desk.rows, desk.factors
    apply(weights.sight, desk.sight, 1 / ONE, first, rows, factors)
    apply(weights.trunk, first, 1.0, trunk, rows, factors)
    if with_heads:
        apply(weights.heads, trunk, 1.0, desk.heads, rows, factors)
    apply(weights.context, trunk, 1.0, context, rows, factors)
    for i in range(n):
        apply(weights.move, desk.move_rows[i], 1 / ONE, joint, rows, factors)
        for j in range(JOINT):
            joint[j] += context[j]
        apply(weights.hidden, joint, 1.0, hidden, rows, factors)
        score = weights.score[HIDDEN, 0] + np.float32(desk.move_rows[i, GUESS] / ONE)
        for j in range(HIDDEN):
            score += max(hidden[j], np.float32(0)) * weights.score[j, 0]
        desk.scores[i] = score
