"""What a kernel is written with: three decorators, the types of arrays, and a few primitives.

A kernel is Python in the subset that Numba compiles, which never allocates and never uses a negative index.
Its records are `ctypes.Structure`s, and its arrays are `Annotated[Any, <the ctypes type of one element>]`.
"""

from collections.abc import Callable
from ctypes import Structure, c_bool, c_double, c_float, c_int8, c_int64, c_uint64, memmove, pointer, sizeof
from typing import Annotated, Any, TypeAlias, TypeVar, cast

from hanpan.kernels.run import Entry

Ints: TypeAlias = Annotated[Any, c_int64]
Seeds: TypeAlias = Annotated[Any, c_uint64]
Floats: TypeAlias = Annotated[Any, c_float]
Doubles: TypeAlias = Annotated[Any, c_double]
Bytes: TypeAlias = Annotated[Any, c_int8]
Bools: TypeAlias = Annotated[Any, c_bool]
Function = TypeVar("Function", bound=Callable[..., Any])

FUNCTIONS: dict[Callable[..., Any], bool] = {}
"""Every kernel function imported so far, and whether it is always inlined."""
ENTRIES: dict[str, Entry] = {}


def inner(function: Function) -> Function:
    """Compiled into the entry points that call it. It stays plain Python when Python calls it."""
    FUNCTIONS[function] = False
    return function


def hot(function: Function) -> Function:
    """Like `inner`, and always inlined: for the few functions that every turn goes through."""
    FUNCTIONS[function] = True
    return function


def entry(function: Function) -> Function:
    """An export of the module. Calling it runs the compiled code, and releases the GIL meanwhile."""
    export = Entry(hot(function))
    ENTRIES[export.name] = export
    return cast(Function, export)


# The primitives. `primitives.py` compiles each to a few instructions.


def count(bits: int) -> int:
    """How many bits are set."""
    return int(bits).bit_count()


def length(bits: int) -> int:
    """The place of the highest set bit, counted from 1; 0 if there is none."""
    return int(bits).bit_length()


def trailing_zeros(bits: int) -> int:
    """The place of the lowest set bit, counted from 0. Some bit must be set."""
    return length(bits & -bits) - 1


def unsigned(number: int) -> int:
    return c_uint64(number).value


def signed(number: int) -> int:
    return c_int64(number).value


def float32(number: float) -> float:
    return c_float(number).value


def copy(target: Structure, source: Structure) -> None:
    memmove(pointer(target), pointer(source), sizeof(target))


def active_mask(values: Any, at: int) -> int:
    """A bit for each of 16 values from `at`, set for an integer that is not 0 or a float above 0."""
    raise NotImplementedError("only compiled code can call this")


def sum_rows(matrix: Any, rows: Any, factors: Floats, n: int, out: Floats) -> None:
    """`out` = the sum, for k < n, of `factors[k]` * row `rows[k]` of a matrix that is a field of a record.

    The matrix holds bfloat16s, the upper halves of float32s, two to a 32-bit word: a column of the row's
    first half in the lower bits, and the same column of the second half in the upper bits.
    """
    raise NotImplementedError("only compiled code can call this")


def add_rows(matrix: Any, rows: Any, n: int, out: Floats) -> None:
    """`out` = the sum of the first `n` of `rows`, in a narrow float matrix that is a field of a record."""
    raise NotImplementedError("only compiled code can call this")


def round_to_pairs(values: Any, n: int, scale: float, pairs: Any) -> None:
    """Write `n` values times `scale` as 16-bit integers, two to a word. `n` is a multiple of 8.

    Bytes keep their sign. Floats are kept from 0 to the largest that fits.
    """
    raise NotImplementedError("only compiled code can call this")


def sum_row_pairs(matrix: Any, rows: Any, pairs: Any, n: int, scale: float, out: Floats) -> None:
    """Like `sum_rows`, in 16-bit integers, where one instruction does eight products instead of four.

    `out[c]` = `scale` * the sum, over the first `n` of `rows`, of `matrix[row, c]` @ `pairs[row]`.
    """
    raise NotImplementedError("only compiled code can call this")
