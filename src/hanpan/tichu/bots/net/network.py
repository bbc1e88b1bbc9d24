"""The network's layers and its forward pass."""

from ctypes import Structure, c_float, c_int8, c_int64

from hanpan.kernels.declare import float32, inner
from hanpan.tichu.bots.kernel.plays import MAX_MOVES, MoveList
from hanpan.tichu.bots.net.features import FACES, GUESS, MOVE_SIZE, ONE, VIEW_SIZE
from hanpan.tichu.bots.net.layer import apply, layer_type

TRUNK, JOINT, HIDDEN, HEADS = 256, 128, 64, 64
# The heads: the logit of going out first; the expected worth of the round, in hundreds of points;
# and for each other seat and face, a logit of holding such a card.
FIRST, VALUE, HOLDS = 0, 1, 2
HOLDS_END = HOLDS + 3 * FACES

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
        ("rows", c_int64 * (VIEW_SIZE + 1)),
        ("factors", c_float * (VIEW_SIZE + 1)),
    )


@inner
def forward(weights: Weights, work: Workspace, n: int, with_heads: bool) -> None:
    """From `work.view_row` and `n` of `work.move_rows` to `work.scores`, and `work.heads` if asked."""
    rows, factors = work.rows, work.factors
    apply(weights.sight, work.view_row, 1 / ONE, work.first, rows, factors)
    apply(weights.trunk, work.first, 1.0, work.trunk, rows, factors)
    if with_heads:
        apply(weights.heads, work.trunk, 1.0, work.heads, rows, factors)
    apply(weights.context, work.trunk, 1.0, work.context, rows, factors)
    for i in range(n):
        apply(weights.move, work.move_rows[i], 1 / ONE, work.joint, rows, factors)
        for j in range(JOINT):
            work.joint[j] += work.context[j]
        apply(weights.hidden, work.joint, 1.0, work.hidden, rows, factors)
        score = weights.score[HIDDEN] + float32(work.move_rows[i, GUESS] / ONE)
        for j in range(HIDDEN):
            score += max(work.hidden[j], float32(0)) * weights.score[j]
        work.scores[i] = score
