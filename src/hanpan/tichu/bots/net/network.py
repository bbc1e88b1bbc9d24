"""The network's layers and its forward pass."""

from ctypes import Structure, c_float, c_int8, c_int64
from typing import TypeAlias

from hanpan.kernels.declare import float32, inner
from hanpan.tichu.bots.kernel.plays import MAX_MOVES, MoveList
from hanpan.tichu.bots.net.features import FACES, GUESS, MOVE_SIZE, ONE, VIEW_SIZE
from hanpan.tichu.bots.net.layer import LayerSpace, apply, layer_type, rounded_layer_type
from hanpan.tichu.bots.net.tactics import Tactics

TRUNK, JOINT, HIDDEN, HEADS = 256, 128, 64, 64
# The heads: the logit of going out first; the expected worth of the round, in hundreds of points; for each
# other seat and face, a logit of holding such a card; and for training, the log of what a move can be worth.
FIRST, VALUE, HOLDS = 0, 1, 2
HOLDS_END = STAKES = HOLDS + 3 * FACES

# The names are those in a file of weights.
SHAPES = {
    "sight": (VIEW_SIZE, TRUNK),
    "trunk": (TRUNK, TRUNK),
    "heads": (TRUNK, HEADS),
    "context": (TRUNK, JOINT),
    "move": (MOVE_SIZE, JOINT),
    "hidden": (JOINT, HIDDEN),
    "score": (HIDDEN, 1),
}


class Weights(Structure):
    _fields_ = (
        *((name, layer_type(*shape)) for name, shape in SHAPES.items() if name != "score"),
        ("score", c_float * (HIDDEN + 1)),
    )


class RolloutWeights(Structure):
    """The same in whole numbers. They are quicker, and now and then choose another of two close moves."""

    _fields_ = (
        *((name, rounded_layer_type(*shape)) for name, shape in SHAPES.items() if name != "score"),
        ("score", c_float * (HIDDEN + 1)),
    )


AnyWeights: TypeAlias = Weights | RolloutWeights


class Workspace(Structure):
    """The inputs, the layers' values and the outputs of one decision."""

    _fields_ = (
        ("moves", MoveList),
        ("view_row", c_int8 * VIEW_SIZE),
        ("move_rows", c_int8 * MOVE_SIZE * MAX_MOVES),
        ("scores", c_float * MAX_MOVES),
        ("heads", c_float * HEADS),
        ("first", c_float * TRUNK),
        ("trunk", c_float * TRUNK),
        ("context", c_float * JOINT),
        ("joint", c_float * JOINT),
        ("hidden", c_float * HIDDEN),
        ("space", LayerSpace),
        ("tactics", Tactics),
        ("unknown", c_int64 * 56 * 2),  # while a world is dealt: its cards, and who holds each
    )


@inner
def forward_view(weights: AnyWeights, work: Workspace) -> None:
    """From `work.view_row` to `work.heads`, and to what `forward_moves` needs."""
    apply(weights.sight, work.view_row, 1 / ONE, work.first, work.space)
    apply(weights.trunk, work.first, 1.0, work.trunk, work.space)
    apply(weights.heads, work.trunk, 1.0, work.heads, work.space)
    apply(weights.context, work.trunk, 1.0, work.context, work.space)


@inner
def forward_moves(weights: AnyWeights, work: Workspace, n: int) -> None:
    """From `n` of `work.move_rows` to `work.scores`."""
    for i in range(n):
        apply(weights.move, work.move_rows[i], 1 / ONE, work.joint, work.space)
        for j in range(JOINT):
            work.joint[j] += work.context[j]
        apply(weights.hidden, work.joint, 1.0, work.hidden, work.space)
        score = weights.score[HIDDEN] + float32(work.move_rows[i, GUESS] / ONE)
        for j in range(HIDDEN):  # apart from the sum, this is done four at a time and without branches
            work.hidden[j] = max(work.hidden[j], float32(0)) * weights.score[j]
        for j in range(HIDDEN):
            score += work.hidden[j]
        work.scores[i] = score
