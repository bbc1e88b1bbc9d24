"""The module under wasmtime."""

import atexit
import threading
from functools import cache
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


class WasmtimeInstance:
    def __init__(self, path: Path) -> None:
        with _compiling:
            engine, module = _compiled(path)
        self._store = wasmtime.Store(engine)
        self._exports: dict[str, Any] = dict(wasmtime.Instance(self._store, module, []).exports(self._store))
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
        self._exports[export](self._store, address)
