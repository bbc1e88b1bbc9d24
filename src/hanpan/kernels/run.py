"""Calling the compiled module: arguments are copied into its memory, and copied back afterwards.

An export takes one address. A block of 64-bit words lies there, with a word for each number, the address of
each record, and the address and length of each array. The export writes its results over that block.
"""

import atexit
import struct
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import sizeof
from pathlib import Path
from typing import Any, Final, NamedTuple, Protocol, TypeVar, get_args

MODULE: Final = Path(__file__).with_name("kernels.wasm")

_BLOCK_SIZE: Final = 256
_ALIGNMENT: Final = 64  # a cache line
_FORMATS: Final = {int: "q", bool: "q", float: "d"}
_T = TypeVar("_T")


class Instance(Protocol):
    """One running copy of the module, with its own memory. Only one thread uses it at a time."""

    heap_start: int

    def reserve(self, size: int) -> None:
        """Make the memory at least this long, and keep what it holds."""

    def write(self, address: int, data: bytes | memoryview) -> None: ...

    def read(self, address: int, into: memoryview) -> None: ...

    def call(self, export: str, address: int) -> None: ...


class Parameter(NamedTuple):
    kind: Any
    """`int`, `bool` or `float`; a record's class; or the ctypes type of an array's element."""
    is_array: bool


class Entry:
    """An export, as a Python function. A record or an array may be any contiguous, writable buffer."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = f"{function.__module__.removeprefix('hanpan.')}.{function.__name__}"
        hints = dict(function.__annotations__)
        returned = hints.pop("return")
        self.parameters = [
            Parameter(get_args(hint)[1], True) if get_args(hint) else Parameter(hint, False)
            for hint in hints.values()
        ]
        self.results: tuple[type, ...] = get_args(returned) or ((returned,) if returned else ())
        words = ("qq" if is_array else _FORMATS.get(kind, "q") for kind, is_array in self.parameters)
        self.block = struct.Struct("<" + "".join(words))
        self.result_block = struct.Struct("<" + "".join(_FORMATS[kind] for kind in self.results))

    def __call__(self, *arguments: Any) -> Any:
        return _runner.call(self, arguments)


_residents: dict[int, object] = {}


def resident(record: _T) -> _T:
    """Have each instance copy this in once, and never back: for shipped weights, and for scratch space.

    It is kept for the life of the process.
    """
    _residents[id(record)] = record
    return record


class _Memory:
    """An instance's heap: the block, then the residents, then the arguments of the present call."""

    def __init__(self, instance: Instance) -> None:
        self._instance = instance
        self._block = _aligned(instance.heap_start)
        self._free = self._block + _BLOCK_SIZE
        self._addresses: dict[int, int] = {}
        instance.reserve(self._free)

    def call(self, entry: Entry, arguments: Sequence[Any]) -> Any:
        for argument in arguments:
            if id(argument) in _residents and id(argument) not in self._addresses:
                self._addresses[id(argument)] = self._free
                self._free = self._put(self._free, _bytes_of(argument))
        words, copied, free = [], [], self._free
        for (kind, is_array), argument in zip(entry.parameters, arguments, strict=True):
            if kind in _FORMATS:
                words.append(argument)
                continue
            data = _bytes_of(argument)
            length, rest = divmod(len(data), sizeof(kind))
            if rest or not (is_array or length == 1):
                raise TypeError(f"{entry.name} was given {len(data)} bytes for {kind.__name__}")
            address = self._addresses.get(id(argument))
            if address is None:
                address, free = free, self._put(free, data)
                copied.append((address, data))
            words += (address, length) if is_array else (address,)
        self._instance.write(self._block, entry.block.pack(*words))
        self._instance.call(entry.name, self._block)
        for address, data in copied:
            self._instance.read(address, data)
        block = memoryview(bytearray(entry.result_block.size))
        self._instance.read(self._block, block)
        results = entry.result_block.unpack(block)
        return results[0] if len(results) == 1 else results or None

    def _put(self, address: int, data: memoryview) -> int:
        end = _aligned(address + len(data))
        self._instance.reserve(end)
        self._instance.write(address, data)
        return end


def _aligned(address: int) -> int:
    return -(-address // _ALIGNMENT) * _ALIGNMENT


def _bytes_of(buffer: Any) -> memoryview:
    view = memoryview(buffer)
    return view.cast("B") if view.nbytes else memoryview(bytearray())


class Runner:
    """Lends each call an idle instance, so there are only as many as have ever run at once."""

    def __init__(self, new_instance: Callable[[], Instance]) -> None:
        self._new_instance = new_instance
        self._idle: list[_Memory] = []

    def call(self, entry: Entry, arguments: Sequence[Any]) -> Any:
        try:
            memory = self._idle.pop()
        except IndexError:
            memory = _Memory(self._new_instance())
        result = memory.call(entry, arguments)
        self._idle.append(memory)  # not after a failure, which may leave the instance in any state
        return result

    def drop_idle(self) -> None:
        self._idle.clear()


def _new_instance() -> Instance:
    if sys.platform == "emscripten":
        from hanpan.kernels.browser_instance import BrowserInstance

        return BrowserInstance(MODULE)
    from hanpan.kernels.wasmtime_instance import WasmtimeInstance

    return WasmtimeInstance(MODULE)


_runner = Runner(_new_instance)
atexit.register(_runner.drop_idle)  # any later, wasmtime cannot free them, and prints errors


@contextmanager
def running_on(runner: Runner) -> Iterator[None]:
    """Meanwhile, every thread's kernels run on something other than wasmtime."""
    global _runner
    usual, _runner = _runner, runner
    try:
        yield
    finally:
        _runner = usual
