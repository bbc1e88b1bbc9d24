"""One dense layer for one position.

Inputs and hidden layers are mostly zeros. Adding up only the rows that matter is quicker than a batched
matrix product, takes one thread, and gives a position the same result whatever is evaluated beside it.
Weights are bfloat16, so that they all fit in a core's own cache.
"""

from array import array
from ctypes import c_uint32
from typing import Any

from hanpan.kernels.declare import (
    Floats,
    Ints,
    active_mask,
    float32,
    inner,
    sum_rows,
    trailing_zeros,
    unsigned,
)


def layer_type(inputs: int, width: int) -> Any:
    """A row for each input, then a row for the bias, packed as `sum_rows` reads them."""
    return c_uint32 * (width // 2) * (inputs + 1)


def pack_layer(values: "array[float]", inputs: int, width: int) -> Any:
    bits, half, words = array("I", values.tobytes()), width // 2, array("I")
    for row in range(0, len(bits), width):
        pairs = zip(bits[row : row + half], bits[row + half : row + width], strict=True)
        words.extend([lower + 0x8000 >> 16 | upper + 0x8000 & 0xFFFF0000 for lower, upper in pairs])
    return layer_type(inputs, width).from_buffer(words)


@inner
def apply(layer: Any, inputs: Any, unit: float, out: Floats, rows: Ints, factors: Floats) -> None:
    """`out` = bias + `unit` * `inputs` @ `layer`. Float inputs are rectified first."""
    size, n = layer.shape[0] - 1, 0
    for block in range(0, size, 64):
        mask = 0
        for at in range(block, min(block + 64, size), 16):
            mask |= active_mask(inputs, at) << (at - block)
        while mask:
            row = block + trailing_zeros(mask)
            rows[unsigned(n)], factors[unsigned(n)] = row, float32(unit) * inputs[unsigned(row)]
            n += 1
            mask &= mask - 1
    rows[n], factors[n] = size, 1
    sum_rows(layer, rows, factors, n + 1, out)
