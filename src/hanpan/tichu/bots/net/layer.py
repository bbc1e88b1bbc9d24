"""One dense layer for one position.

Inputs are often zeros. Adding up only the rows that matter is quicker than a batched matrix product,
takes one thread, and gives a position the same result whatever is evaluated beside it.

Weights have 16 bits, so that they all fit in a core's own cache, and come in two forms. Decisions use
bfloat16. Rollouts and self-play use whole numbers, which are about twice as quick and slightly less exact.
"""

from array import array
from ctypes import Structure, c_float, c_int16, c_int32, c_uint32
from typing import Any

from hanpan.kernels.declare import (
    Floats,
    active_mask,
    float32,
    hot,
    inner,
    round_to_pairs,
    sum_row_pairs,
    sum_rows,
    trailing_zeros,
)

_MOST_INPUTS = 448
# What stands for 1 in whole numbers. Weights can then reach 8, inputs 64, and outputs 1,024.
WEIGHT_UNIT, _INPUT_UNIT = 1 << 12, 1 << 9
LARGEST_WEIGHT = 7.9


class LayerSpace(Structure):
    """Scratch space for `apply`."""

    _fields_ = (
        ("rows", c_int32 * (_MOST_INPUTS + 1)),
        ("factors", c_float * (_MOST_INPUTS + 1)),
        ("pairs", c_int32 * (_MOST_INPUTS // 2 + 2)),
    )


def layer_type(inputs: int, width: int) -> Any:
    """A row for each input, then a row for the bias, packed as `sum_rows` reads them."""
    return c_uint32 * (width // 2) * (inputs + 1)


def rounded_layer_type(inputs: int, width: int) -> Any:
    """A row for each two inputs, then a row for the bias, as `sum_row_pairs` reads them."""
    return c_int16 * 2 * width * (inputs // 2 + 1)


def _bfloat16s(values: "array[float]") -> "array[int]":
    return array("I", [word + 0x8000 & 0xFFFF0000 for word in array("I", values.tobytes())])


def pack_layer(values: "array[float]", inputs: int, width: int) -> Any:
    bits, half, words = _bfloat16s(values), width // 2, array("I")
    for row in range(0, len(bits), width):
        pairs = zip(bits[row : row + half], bits[row + half : row + width], strict=True)
        words.extend([lower >> 16 | upper for lower, upper in pairs])
    return layer_type(inputs, width).from_buffer(words)


def round_layer(values: "array[float]", inputs: int, width: int) -> Any:
    values = array("f", _bfloat16s(values).tobytes())  # to stay close to the other form
    if max(map(abs, values)) > LARGEST_WEIGHT:
        values = array("f", [max(-LARGEST_WEIGHT, min(LARGEST_WEIGHT, value)) for value in values])
    whole, paired = array("h", [round(value * WEIGHT_UNIT) for value in values]), array("h", [0])
    paired *= (inputs + 2) * width
    for row in range(inputs + 1):
        start = row // 2 * 2 * width
        paired[start + row % 2 : start + 2 * width : 2] = whole[row * width : (row + 1) * width]
    return rounded_layer_type(inputs, width).from_buffer(paired)


@hot
def _list_active(values: Any, size: int, rows: Any) -> int:
    """Write the places of the values that count, and then `size`, for the bias. Returns how many counted."""
    n = 0
    for block in range(0, size, 64):
        mask = 0
        for at in range(block, min(block + 64, size), 16):
            mask |= active_mask(values, at) << (at - block)
        if size - block < 64:
            mask &= (1 << size - block) - 1
        while mask:
            rows[n] = block + trailing_zeros(mask)
            n += 1
            mask &= mask - 1
    rows[n] = size
    return n


@inner
def apply(layer: Any, inputs: Any, unit: float, out: Floats, space: LayerSpace) -> None:
    """`out` = bias + `unit` * `inputs` @ `layer`, in either form. Float inputs are rectified first."""
    size = layer.shape[0] - 1
    if layer.ndim == 3:
        round_to_pairs(inputs, 2 * size, unit * _INPUT_UNIT, space.pairs)
        space.pairs[size] = _INPUT_UNIT
        n = _list_active(space.pairs, size, space.rows)
        sum_row_pairs(layer, space.rows, space.pairs, n + 1, 1 / (WEIGHT_UNIT * _INPUT_UNIT), out)
    else:
        n = _list_active(inputs, size, space.rows)
        for at in range(n):
            space.factors[at] = float32(unit) * inputs[space.rows[at]]
        space.factors[n] = 1
        sum_rows(layer, space.rows, space.factors, n + 1, out)
