"""The module under a browser's own WebAssembly, for Python in Pyodide."""

from pathlib import Path

from js import Uint8Array, WebAssembly

_PAGE = 1 << 16


class BrowserInstance:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        code = Uint8Array.new(len(data))
        code.assign(data)
        self._exports = WebAssembly.Instance.new(WebAssembly.Module.new(code)).exports
        self._bytes = Uint8Array.new(self._exports.memory.buffer)
        self._size: int = self._bytes.length
        self.heap_start: int = getattr(self._exports, "__heap_base").value

    def reserve(self, size: int) -> None:
        if size > self._size:
            self._exports.memory.grow(-(-(size - self._size) // _PAGE))
            self._bytes = Uint8Array.new(self._exports.memory.buffer)
            self._size = self._bytes.length

    def write(self, address: int, data: bytes | memoryview) -> None:
        self._bytes.subarray(address, address + len(data)).assign(data)

    def read(self, address: int, into: memoryview) -> None:
        self._bytes.subarray(address, address + len(into)).assign_to(into)

    def call(self, export: str, address: int) -> None:
        getattr(self._exports, export)(address)
