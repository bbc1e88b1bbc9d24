"""One dense layer for one position, written in LLVM's vectors so that its sums stay in registers.

Inputs and hidden layers are mostly zeros. Adding up only the rows that matter is quicker than a batched
matrix product, takes one thread, and gives a position the same result whatever is evaluated beside it.
Weights are bfloat16, the upper half of a float32, so that they all fit in a core's own cache.
"""

from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from hanpan.kernels.declare import Floats, Ints, count, inner

Layer: TypeAlias = NDArray[np.uint16]  # A row for each input, then a row for the bias.
_LANES = 16


def to_layer(values: NDArray[Any]) -> Layer:
    """Rounded to bfloat16, and starting on a cache line, where wide loads are quickest."""
    room = np.empty(values.size + 32, np.uint16)
    start = -room.ctypes.data % 64 // 2
    layer = room[start : start + values.size].reshape(values.shape)
    layer[...] = (np.ascontiguousarray(values, np.float32).view(np.uint32) + 0x8000) >> 16
    return layer


def _sum_of_rows(width: int) -> Any:
    """Compiles `out` = the sum, for k < n, of `factors[k]` * `layer[rows[k]]`."""
    floats, words, halves = (
        ir.VectorType(t, _LANES) for t in (ir.FloatType(), ir.IntType(32), ir.IntType(16))
    )
    starts = [ir.IntType(64)(start) for start in range(0, width, _LANES)]

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        layer, rows, factors, out = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:4], args[:4], strict=True)
        )
        sums = [cgutils.alloca_once_value(builder, floats([0.0] * _LANES)) for _ in starts]
        with cgutils.for_range(builder, args[4]) as loop:
            row = builder.load(builder.gep(rows, [loop.index]))
            weights = builder.gep(layer, [builder.mul(row, row.type(width))])
            factor = builder.load(builder.gep(factors, [loop.index]))
            spread = builder.insert_element(floats(None), factor, ir.IntType(32)(0))
            spread = builder.shuffle_vector(spread, spread, words(None))
            for start, total in zip(starts, sums, strict=True):
                part = builder.load(
                    builder.bitcast(builder.gep(weights, [start]), halves.as_pointer()), align=2
                )
                part = builder.bitcast(builder.shl(builder.zext(part, words), words([16] * _LANES)), floats)
                product = builder.fmul(part, spread, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for start, total in zip(starts, sums, strict=True):
            builder.store(
                builder.load(total), builder.bitcast(builder.gep(out, [start]), floats.as_pointer()), align=4
            )
        return context.get_dummy_value()

    def typed(_context: Any, layer: Any, rows: Any, factors: Any, out: Any, n: Any) -> Any:
        return numba.void(layer, rows, factors, out, numba.int64), generate

    return intrinsic(typed)


def _set_bits(element: Any) -> Any:
    """Compiles a mask of which 16 values, from `at`, count: bytes that are not 0, or floats above 0."""
    vector = ir.VectorType(element, _LANES)

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, args[0]).data
        values = builder.load(builder.bitcast(builder.gep(data, [args[1]]), vector.as_pointer()), align=1)
        if isinstance(element, ir.IntType):
            counted = builder.icmp_signed("!=", values, vector(None))
        else:
            counted = builder.fcmp_ordered(">", values, vector(None))
        return builder.zext(builder.bitcast(counted, ir.IntType(_LANES)), ir.IntType(64))

    return generate


@intrinsic  # type: ignore[untyped-decorator]
def _counted(_context: Any, values: Any, at: Any) -> Any:
    element = ir.IntType(8) if values.dtype == numba.int8 else ir.FloatType()
    return numba.int64(values, numba.int64), _set_bits(element)


_sum_64, _sum_128, _sum_256 = map(_sum_of_rows, (64, 128, 256))


@inner
def apply(layer: Layer, inputs: NDArray[Any], unit: float, out: Floats, rows: Ints, factors: Floats) -> None:
    """`out` = bias + `unit` * `inputs` @ `layer`. Float inputs are rectified first."""
    size, width = layer.shape[0] - 1, layer.shape[1]
    n = 0
    for block in range(0, size, 48):
        mask = 0
        for at in range(block, min(block + 48, size), _LANES):
            mask |= _counted(inputs, at) << (at - block)
        while mask:
            row = block + count(~mask & mask - 1)
            rows[n], factors[n] = row, np.float32(unit) * inputs[np.uint64(row)]
            n += 1
            mask &= mask - 1
    rows[n], factors[n] = size, 1
    if width == 256:
        _sum_256(layer, rows, factors, out, n + 1)
    elif width == 128:
        _sum_128(layer, rows, factors, out, n + 1)
    else:
        _sum_64(layer, rows, factors, out, n + 1)
