"""The primitives of `declare.py`, in LLVM's terms. It needs the `kernels` extra."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from hanpan.kernels import declare

_I8, _I16, _I32, _I64 = (ir.IntType(bits) for bits in (8, 16, 32, 64))
_FLOAT = ir.FloatType()
# WebAssembly is built for the generic processor. It has vectors of four floats, and room for eight sums.
_FOR_WASM = config.CPU_NAME == "generic"
_LANES, _SUMS = (4, 8) if _FOR_WASM else (16, 16)
_FLOATS, _WORDS = ir.VectorType(_FLOAT, _LANES), ir.VectorType(_I32, _LANES)
_SHORTS = ir.VectorType(_I16, 2 * _LANES)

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


def _at(builder: Any, data: Any, index: Any) -> Any:
    return builder.gep(data, [index], inbounds=True)


def _vector_at(builder: Any, data: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(_at(builder, data, index), vector.as_pointer())


def _shuffle(builder: Any, vector: Any, places: Sequence[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_I32, len(places))(list(places)))


def _spread(builder: Any, value: Any, lanes: int = _LANES) -> Any:
    vector = builder.insert_element(ir.VectorType(value.type, lanes)(None), value, _I32(0))
    return _shuffle(builder, vector, [0] * lanes)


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
    data, at = _data(context, builder, signature, args, 0), _number(context, builder, signature, args, 1)
    vector = ir.VectorType(context.get_data_type(signature.args[0].dtype), 16)
    values = builder.load(_vector_at(builder, data, at, vector), align=1)
    if vector.element == _FLOAT:
        active = builder.fcmp_ordered(">", values, vector(None))
    else:
        active = builder.icmp_signed("!=", values, vector(None))
    return builder.zext(builder.bitcast(active, ir.IntType(16)), _I64)


@_compiles(declare.sum_rows, types.none)
def _sum_rows(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    """It takes as many columns at a time as there are registers for their sums."""
    matrix, rows, factors, out = (_data(context, builder, signature, args, place) for place in (0, 1, 2, 4))
    n, half = _number(context, builder, signature, args, 3), signature.args[0].shape[1]
    step = min(half, _LANES * _SUMS // 2)
    with cgutils.for_range_slice(builder, _I64(0), _I64(half), _I64(step)) as (first, _):
        sums = {
            (column, upper): cgutils.alloca_once_value(builder, _FLOATS(None))
            for column in range(0, step, _LANES)
            for upper in (False, True)
        }
        with cgutils.for_range(builder, n) as loop:
            row = builder.load(_at(builder, rows, loop.index))
            start = _at(builder, _at(builder, matrix, first), builder.mul(row, _I32(half)))
            factor = _spread(builder, builder.load(_at(builder, factors, loop.index)))
            for (column, upper), total in sums.items():
                pairs = builder.load(_vector_at(builder, start, _I64(column), _WORDS), align=4)
                if upper:
                    weights = builder.and_(pairs, _WORDS([-1 << 16] * _LANES))
                else:
                    weights = builder.shl(pairs, _WORDS([16] * _LANES))
                product = builder.fmul(builder.bitcast(weights, _FLOATS), factor, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for (column, upper), total in sums.items():
            place = _vector_at(builder, out, builder.add(first, _I64(column + half * upper)), _FLOATS)
            builder.store(builder.load(total), place, align=4)
    return context.get_dummy_value()


@_compiles(declare.add_rows, types.none)
def _add_rows(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    matrix, rows, out = (_data(context, builder, signature, args, place) for place in (0, 1, 3))
    width = signature.args[0].shape[1]
    sums = {column: cgutils.alloca_once_value(builder, _FLOATS(None)) for column in range(0, width, _LANES)}
    with cgutils.for_range(builder, _number(context, builder, signature, args, 2)) as loop:
        row = builder.load(_at(builder, rows, loop.index))
        start = _at(builder, matrix, builder.mul(builder.sext(row, _I32), _I32(width)))
        for column, total in sums.items():
            weights = builder.load(_vector_at(builder, start, _I64(column), _FLOATS), align=4)
            builder.store(builder.fadd(builder.load(total), weights), total)
    for column, total in sums.items():
        builder.store(builder.load(total), _vector_at(builder, out, _I64(column), _FLOATS), align=4)
    return context.get_dummy_value()


@_compiles(declare.round_to_pairs, types.none)
def _round_to_pairs(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data, pairs = (_data(context, builder, signature, args, place) for place in (0, 3))
    scale = context.cast(builder, args[2], signature.args[2], types.float32)
    octets, shorts, words, floats = (ir.VectorType(kind, 8) for kind in (_I8, _I16, _I32, _FLOAT))
    n, out = _number(context, builder, signature, args, 1), builder.bitcast(pairs, _I16.as_pointer())
    with cgutils.for_range_slice(builder, _I64(0), n, _I64(8)) as (at, _):
        if signature.args[0].dtype == types.int8:
            values = builder.sext(builder.load(_vector_at(builder, data, at, octets), align=1), shorts)
            rounded = builder.mul(values, _spread(builder, builder.fptosi(scale, _I16), 8))
        else:
            values = builder.load(_vector_at(builder, data, at, floats), align=4)
            values, most = builder.fmul(values, _spread(builder, scale, 8)), floats([32767.0] * 8)
            values = builder.select(builder.fcmp_ordered("<", values, floats(None)), floats(None), values)
            values = builder.select(builder.fcmp_ordered("<", most, values), most, values)
            # Adding this leaves the nearest integer in a float's lowest bits.
            rounded = builder.trunc(
                builder.bitcast(builder.fadd(values, floats([2.0**23] * 8)), words), shorts
            )
        builder.store(rounded, _vector_at(builder, out, at, shorts), align=2)
    return context.get_dummy_value()


@_compiles(declare.sum_row_pairs, types.none)
def _sum_row_pairs(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    matrix, rows, pairs, out = (_data(context, builder, signature, args, place) for place in (0, 1, 2, 5))
    n, width = _number(context, builder, signature, args, 3), signature.args[0].shape[1]
    scale = context.cast(builder, args[4], signature.args[4], types.float32)
    matrix, step = builder.bitcast(matrix, _I32.as_pointer()), min(width, _LANES * _SUMS)
    with cgutils.for_range_slice(builder, _I64(0), _I64(width), _I64(step)) as (first, _):
        sums = {column: cgutils.alloca_once_value(builder, _WORDS(None)) for column in range(0, step, _LANES)}
        with cgutils.for_range(builder, n) as loop:
            row = builder.load(_at(builder, rows, loop.index))
            start = _at(builder, _at(builder, matrix, first), builder.mul(row, _I32(width)))
            pair = builder.bitcast(_spread(builder, builder.load(_at(builder, pairs, row))), _SHORTS)
            for column, total in sums.items():
                weights = builder.load(_vector_at(builder, start, _I64(column), _SHORTS), align=2)
                product = builder.call(_dot(builder.module), [pair, weights])
                builder.store(builder.add(builder.load(total), product), total)
                if _FOR_WASM and column < 2 * _LANES:
                    # wasmtime does all the loads first, and is then a register short, unless a sum is
                    # needed earlier. This is written over in the end.
                    place = _vector_at(builder, out, builder.add(first, _I64(column)), _WORDS)
                    builder.store(builder.load(total), place, align=4)
        for column, total in sums.items():
            values = builder.fmul(builder.sitofp(builder.load(total), _FLOATS), _spread(builder, scale))
            builder.store(
                values, _vector_at(builder, out, builder.add(first, _I64(column)), _FLOATS), align=4
            )
    return context.get_dummy_value()


def _dot(module: Any) -> Any:
    """Multiplies 16-bit integers and adds neighbours. `build.py` swaps in WebAssembly's own instruction."""
    function = cgutils.get_or_insert_function(module, ir.FunctionType(_WORDS, [_SHORTS] * 2), "hanpan.dot")
    if function.is_declaration:
        function.linkage = "weak" if _FOR_WASM else "linkonce_odr"
        function.attributes.add("noinline" if _FOR_WASM else "alwaysinline")
        builder = ir.IRBuilder(function.append_basic_block())
        products = builder.mul(
            *(builder.sext(each, ir.VectorType(_I32, 2 * _LANES)) for each in function.args)
        )
        even, odd = (_shuffle(builder, products, range(side, 2 * _LANES, 2)) for side in (0, 1))
        builder.ret(builder.add(even, odd))
    return function
