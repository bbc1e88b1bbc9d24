"""The files that the module is built from, and their digest, with which the module ends."""

import hashlib
import re
from pathlib import Path

PACKAGE = Path(__file__).parents[1]

_TOOLS = ("build.py", "compiler.py", "declare.py", "primitives.py")
_DECLARES_A_KERNEL = re.compile(r"^@(entry|inner|hot)$", re.MULTILINE)


def kernel_files(package: Path = PACKAGE) -> list[Path]:
    found = (file for file in package.rglob("*.py") if _DECLARES_A_KERNEL.search(file.read_text("utf-8")))
    return sorted(found, key=Path.as_posix)


def digest(package: Path = PACKAGE) -> bytes:
    """The files are read as text, so that a checkout's line endings make no difference."""
    total = hashlib.sha256()
    for file in [*kernel_files(package), *(package / "kernels" / name for name in _TOOLS)]:
        total.update(f"{file.relative_to(package).as_posix()}\0{file.read_text('utf-8')}\0".encode())
    return total.hexdigest().encode()
