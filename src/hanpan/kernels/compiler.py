"""Numba's part: an entry point as a function of addresses. It needs the `kernels` extra."""

import ctypes
import threading
from collections.abc import Callable
from functools import cache
from typing import Any
from unittest.mock import patch

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.cpython import slicing
from numba.extending import intrinsic, register_jitable
from numba.np.arrayobj import populate_array

import hanpan.kernels.primitives  # noqa: F401 (importing it registers them)
from hanpan.kernels.declare import ENTRIES, FUNCTIONS
from hanpan.kernels.run import Entry

# Kernels never allocate, so they need none of Numba's runtime.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_NUMBERS = {int: types.int64, bool: types.int64, float: types.float64}
_WORD = ir.IntType(64)
_compiling = threading.Lock()


@cache
def compile_entry(entry: Entry) -> Any:
    """A Numba function of two addresses: that of the memory, and that of the block within it."""
    for function in FUNCTIONS:
        _register(function)
    function, read, write = entry.function, _argument_reader(entry), _result_writer(entry)

    def export(memory: int, block: int) -> None:
        write(memory + block, function(*read(memory, block)))

    # No kernel counts from the end of an array, and allowing for it would cost at every index.
    with patch.object(slicing, "fix_index", lambda _builder, index, _size: index):
        return numba.njit("void(int64, int64)", nogil=True, **_OPTIONS)(export)


@cache
def _register(function: Callable[..., Any]) -> None:
    register_jitable(forceinline=FUNCTIONS[function], no_cpython_wrapper=True, **_OPTIONS)(function)


def _element_and_shape(kind: Any) -> tuple[Any, tuple[int, ...]]:
    if issubclass(kind, ctypes.Array):
        element, shape = _element_and_shape(kind._type_)
        return element, (kind._length_, *shape)
    return _numba_type(kind), ()


@cache
def _numba_type(kind: Any) -> Any:
    if kind in _NUMBERS:
        return _NUMBERS[kind]
    if issubclass(kind, ctypes.Array):
        return types.NestedArray(*_element_and_shape(kind))
    if issubclass(kind, ctypes.Structure):
        fields = [
            (name, {"type": _numba_type(field), "offset": getattr(kind, name).offset})
            for name, field, *_ in kind._fields_
        ]
        return types.Record(fields, ctypes.sizeof(kind), aligned=True)
    return numba.from_dtype(np.dtype(kind))


def _argument_reader(entry: Entry) -> Any:
    def type_of(kind: Any, is_array: bool) -> Any:
        if not is_array:
            return _numba_type(kind)
        element, shape = _element_and_shape(kind)
        return types.Array(element, 1 + len(shape), "C")

    arguments = types.Tuple([type_of(*parameter) for parameter in entry.parameters])

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        block = builder.inttoptr(builder.add(*args), _WORD.as_pointer())
        words = (builder.load(builder.gep(block, [_WORD(at)])) for at in range(entry.block.size // 8))
        values = []
        for (kind, is_array), typed in zip(entry.parameters, arguments, strict=True):
            if kind in _NUMBERS:
                values.append(builder.bitcast(next(words), context.get_value_type(typed)))
            elif is_array:
                array = context.make_array(typed)(context, builder)
                data = builder.inttoptr(builder.add(args[0], next(words)), array.data.type)
                shape, strides = _element_and_shape(kind)[1], [ctypes.sizeof(kind)]
                for size in shape:
                    strides.append(strides[-1] // size)
                sizes = [next(words), *map(_WORD, shape)]
                populate_array(array, data, sizes, [*map(_WORD, strides)], _WORD(strides[-1]), None)
                values.append(array._getvalue())
            else:
                address = builder.add(args[0], next(words))
                values.append(builder.inttoptr(address, context.get_value_type(typed)))
        return context.make_tuple(builder, arguments, values)

    return intrinsic(lambda _context, memory, block: (arguments(types.int64, types.int64), generate))


def _result_writer(entry: Entry) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        block, several = builder.inttoptr(args[0], _WORD.as_pointer()), len(entry.results) > 1
        for at, kind in enumerate(entry.results):
            value = builder.extract_value(args[1], at) if several else args[1]
            typed = signature.args[1][at] if several else signature.args[1]
            value = context.cast(builder, value, typed, _NUMBERS[kind])
            builder.store(builder.bitcast(value, _WORD), builder.gep(block, [_WORD(at)]))
        return context.get_dummy_value()

    return intrinsic(lambda _context, block, result: (types.none(types.int64, result), generate))


class NumbaInstance:
    """The kernels in Numba's own machine code, for training and benchmarks. Each compiles at first use."""

    heap_start = 0

    def __init__(self) -> None:
        self._bytes = np.zeros(0, np.uint8)

    def reserve(self, size: int) -> None:
        if size > len(self._bytes):
            room = np.zeros(size + 64, np.uint8)
            aligned = room[-room.ctypes.data % 64 :]
            aligned[: len(self._bytes)] = self._bytes
            self._bytes = aligned

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._bytes.data[address : address + len(data)] = data

    def read(self, address: int, into: memoryview) -> None:
        into[:] = self._bytes.data[address : address + len(into)]

    def call(self, export: str, address: int) -> None:
        with _compiling:
            compiled = compile_entry(ENTRIES[export])
        compiled(self._bytes.ctypes.data, address)
