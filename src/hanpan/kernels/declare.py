"""How the kernels are compiled: lazily, cached on disk, and without reference counting."""

import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload, register_jitable
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.int8]
Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code never allocates, so it can do without Numba's atomic reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: Function) -> Function:
    """Compiled into the entry points that call it; plain Python when Python calls it."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def hot(function: Function) -> Function:
    """Like `inner`, and always inlined: for the few functions that every turn goes through."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """Compiled at its first call and cached. It releases the GIL."""
    # Numba notices a change only in the function's own file. The name, which keys the cache,
    # therefore carries a digest of every folder that the function may call into.
    used = [function, *function.__globals__.values()]
    modules = {each.__module__ for each in used if isinstance(each, FunctionType)}
    files = {Path(str(sys.modules[name].__file__)) for name in modules if name.startswith("hanpan.")}
    folders = {file if file == Path(__file__) else file.parent for file in files}
    function.__qualname__ += f"_{sum(map(_digest, folders)):x}"
    return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


@cache
def _digest(place: Path) -> int:
    files = sorted(place.glob("*.py")) if place.is_dir() else [place]
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


def count(bits: int) -> int:
    """How many bits are set."""
    return int(bits).bit_count()


def length(bits: int) -> int:
    """The place of the highest set bit, counted from 1; 0 if there is none."""
    return int(bits).bit_length()


@intrinsic  # type: ignore[untyped-decorator]
def _ones(_context: Any, _bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic  # type: ignore[untyped-decorator]
def _leading_zeros(_context: Any, _bits: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), generate


overload(count, jit_options=_OPTIONS, strict=False)(lambda bits: lambda bits: _ones(bits))
overload(length, jit_options=_OPTIONS, strict=False)(lambda bits: lambda bits: 64 - _leading_zeros(bits))
