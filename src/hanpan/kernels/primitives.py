"""The primitives of `declare.py`, in LLVM's terms. It needs the `kernels` extra."""

import inspect
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from hanpan.kernels import declare

_I8, _I32, _I64, _FLOAT = ir.IntType(8), ir.IntType(32), ir.IntType(64), ir.FloatType()
# WebAssembly is built for the generic processor. It has vectors of four floats, and room for eight sums.
_LANES, _SUMS = (4, 8) if config.CPU_NAME == "generic" else (16, 16)

_Generate = Callable[[Any, Any, Any, Any], Any]


def _compiles(primitive: Callable[..., Any], result: Any) -> Callable[[_Generate], _Generate]:
    def register(generate: _Generate) -> _Generate:
        def typer(*arguments: Any) -> Any:
            return result

        typer.pysig = inspect.signature(primitive)  # type: ignore[attr-defined]
        type_callable(primitive)(lambda _context: typer)
        lower_builtin(primitive, types.VarArg(types.Any))(generate)
        return generate

    return register


def _number(context: Any, builder: Any, signature: Any, args: Any, place: int = 0) -> Any:
    return context.cast(builder, args[place], signature.args[place], types.int64)


def _data(context: Any, builder: Any, signature: Any, args: Any, place: int) -> Any:
    return context.make_array(signature.args[place])(context, builder, args[place]).data


def _vector_at(builder: Any, data: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index], inbounds=True), vector.as_pointer())


@_compiles(declare.count, types.int64)
def _count(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.ctpop(_number(context, builder, signature, args))


@_compiles(declare.length, types.int64)
def _length(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.sub(_I64(64), builder.ctlz(_number(context, builder, signature, args), cgutils.false_bit))


@_compiles(declare.trailing_zeros, types.int64)
def _trailing_zeros(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.cttz(_number(context, builder, signature, args), cgutils.true_bit)


@_compiles(declare.unsigned, types.uint64)
@_compiles(declare.signed, types.int64)
@_compiles(declare.float32, types.float32)
def _cast(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return context.cast(builder, args[0], signature.args[0], signature.return_type)


@_compiles(declare.copy, types.none)
def _copy(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    cgutils.raw_memcpy(builder, args[0], args[1], _I64(signature.args[0].size), 1)
    return context.get_dummy_value()


@_compiles(declare.active_mask, types.int64)
def _active_mask(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    of_bytes = signature.args[0].dtype == types.int8
    vector = ir.VectorType(_I8 if of_bytes else _FLOAT, 16)
    data, at = _data(context, builder, signature, args, 0), _number(context, builder, signature, args, 1)
    values = builder.load(_vector_at(builder, data, at, vector), align=1)
    if of_bytes:
        active = builder.icmp_signed("!=", values, vector(None))
    else:
        active = builder.fcmp_ordered(">", values, vector(None))
    return builder.zext(builder.bitcast(active, ir.IntType(16)), _I64)


@_compiles(declare.sum_rows, types.none)
def _sum_rows(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """It takes as many columns at a time as there are registers for their sums."""
    matrix, rows, factors, out = (_data(context, builder, signature, args, place) for place in (0, 1, 2, 4))
    n, half = _number(context, builder, signature, args, 3), signature.args[0].shape[1]
    floats, words = ir.VectorType(_FLOAT, _LANES), ir.VectorType(_I32, _LANES)
    step = min(half, _LANES * _SUMS // 2)
    with cgutils.for_range_slice(builder, _I64(0), _I64(half), _I64(step)) as (first, _):
        sums = {
            (column, upper): cgutils.alloca_once_value(builder, floats([0.0] * _LANES))
            for column in range(0, step, _LANES)
            for upper in (False, True)
        }
        with cgutils.for_range(builder, n) as loop:
            row = builder.load(builder.gep(rows, [loop.index]))
            start = builder.gep(matrix, [builder.add(builder.mul(row, _I64(half)), first)])
            factor = builder.insert_element(
                floats(None), builder.load(builder.gep(factors, [loop.index])), _I32(0)
            )
            factor = builder.shuffle_vector(factor, factor, words(None))
            for (column, upper), total in sums.items():
                pairs = builder.load(_vector_at(builder, start, _I64(column), words), align=4)
                if upper:
                    weights = builder.and_(pairs, words([-1 << 16] * _LANES))
                else:
                    weights = builder.shl(pairs, words([16] * _LANES))
                product = builder.fmul(builder.bitcast(weights, floats), factor, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for (column, upper), total in sums.items():
            place = _vector_at(builder, out, builder.add(first, _I64(column + half * upper)), floats)
            builder.store(builder.load(total), place, align=4)
    return context.get_dummy_value()
