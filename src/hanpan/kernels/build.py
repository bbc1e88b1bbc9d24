"""`make kernels`: build the module. It needs the `kernels` extra, and a process of its own.

Numba turns each entry point into LLVM's IR, LLVM optimises them together for WebAssembly, and Zig links
the result with `exp` and `log` from its own runtime library.
"""

import importlib
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from hanpan.kernels.declare import ENTRIES
from hanpan.kernels.run import MODULE, Entry
from hanpan.kernels.sources import PACKAGE, digest, kernel_files

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"  # Safari 16.4 has them all.
_STACK_SIZE = 1 << 16

# A Numba function returns a status, which is 0 or -2 unless it raised an exception.
_EXPORT = """
define void @"{export}"(i32 %address) {{
  %result = alloca ptr
  %error = alloca ptr
  %block = zext i32 %address to i64
  %status = call i32 @"{function}"(ptr %result, ptr %error, i64 0, i64 %block)
  switch i32 %status, label %failed [i32 0, label %done  i32 -2, label %done]
done:
  ret void
failed:
  call void @llvm.trap()
  unreachable
}}
declare void @llvm.trap()
declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)
"""


def build(entries: Iterable[Entry]) -> bytes:
    # Numba reads these when it is imported. Its own optimiser would tie the IR to this machine.
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="")
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine("mvp", _FEATURES, 3, "static", "default")
    exports = {entry.name: llvm.parse_assembly(_ir_of(entry, machine)) for entry in entries}
    module, *others = exports.values()
    for other in others:
        module.link_in(other)
    for symbol in [*module.functions, *module.global_variables]:
        if not symbol.is_declaration and symbol.name not in exports:
            symbol.linkage = "internal"  # so that the wrappers for CPython are dropped
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return _link(machine.emit_object(module), exports)


def _ir_of(entry: Entry, machine: Any) -> str:
    from hanpan.kernels.compiler import compile_entry

    print(entry.name, file=sys.stderr)
    (compiled,) = compile_entry(entry).overloads.values()
    text: str = compiled.library.get_llvm_str()
    text = re.sub(r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', text)
    text = re.sub(r'target triple = ".*"', f'target triple = "{_TRIPLE}"', text)
    text = re.sub(r"(call .*)@hanpan\.dot\(", r"\1@llvm.wasm.dot(", text)
    return text + _EXPORT.format(export=entry.name, function=compiled.fndesc.mangled_name)


def _link(code: bytes, exports: Iterable[str]) -> bytes:
    """A function that is missing is an error, so the module imports nothing."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(code)
        command = [sys.executable, "-m", "ziglang", "build-exe", "kernels.o", "-fno-entry", "-fstrip"]
        command += ["-target", "wasm32-freestanding", "-mcpu", "mvp+bulk_memory", "-O", "ReleaseFast"]
        command += ["--stack", str(_STACK_SIZE), *(f"--export={name}" for name in [*exports, "__heap_base"])]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "kernels.wasm").read_bytes()


def _custom_section(name: bytes, content: bytes) -> bytes:
    return bytes([0, 1 + len(name) + len(content), len(name)]) + name + content


def main() -> None:
    sources = digest()
    for file in kernel_files():
        importlib.import_module(".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts))
    module = build(entry for _, entry in sorted(ENTRIES.items()))
    MODULE.write_bytes(module + _custom_section(b"sources", sources))


if __name__ == "__main__":
    main()
