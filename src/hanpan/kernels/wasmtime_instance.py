"""The module under wasmtime."""

# ruff: noqa: SLF001 (see `direct_caller`)

import atexit
import threading
from collections.abc import Callable
from ctypes import POINTER, byref, memset, pointer, sizeof
from functools import cache, partial
from pathlib import Path
from typing import Any

import wasmtime

_PAGE = 1 << 16
_compiling = threading.Lock()


@cache
def _compiled(path: Path) -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine()
    return engine, wasmtime.Module(engine, path.read_bytes())


atexit.register(_compiled.cache_clear)  # while wasmtime can still free them


def direct_caller(store: Any, function: Any) -> Callable[[int], None]:
    """Calls through wasmtime's C interface, which its Python package does not promise to keep in reach.

    The usual way looks the types up anew in a dozen steps, and each step hands Python to another thread.
    """
    ffi = wasmtime._ffi
    argument, trap = ffi.wasmtime_val_t(ffi.WASMTIME_I32), POINTER(ffi.wasm_trap_t)()
    target, value = (store._context(), byref(function._func)), argument.of
    enter = partial(ffi.wasmtime_func_call, *target, byref(argument), 1, None, 0, byref(trap))

    def call(address: int) -> None:
        value.i32 = address
        if error := enter():
            raise wasmtime.WasmtimeError._from_ptr(error)
        if trap:
            own = pointer(trap.contents)
            memset(byref(trap), 0, sizeof(trap))  # or the next call would free it again
            raise wasmtime.Trap._from_ptr(own)

    return call


class WasmtimeInstance:
    def __init__(self, path: Path) -> None:
        with _compiling:
            engine, module = _compiled(path)
        self._store = wasmtime.Store(engine)
        self._exports: dict[str, Any] = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
        self._callers: dict[str, Callable[[int], None]] = {}
        self._bytes = memoryview(b"")
        self.heap_start: int = self._exports["__heap_base"].value(self._store)

    def reserve(self, size: int) -> None:
        if size > len(self._bytes):
            memory = self._exports["memory"]
            memory.grow(self._store, max(0, -(-size // _PAGE) - memory.size(self._store)))
            self._bytes = memoryview(memory.get_buffer_ptr(self._store)).cast("B")

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._bytes[address : address + len(data)] = data

    def read(self, address: int, into: memoryview) -> None:
        into[:] = self._bytes[address : address + len(into)]

    def call(self, export: str, address: int) -> None:
        if export not in self._callers:
            try:
                self._callers[export] = direct_caller(self._store, self._exports[export])
            except AttributeError:
                self._callers[export] = partial(self._exports[export], self._store)
        self._callers[export](address)
