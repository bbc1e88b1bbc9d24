"""Chooses the Python that a browser downloads, and compiles it. `engine-zips.js` runs this in Pyodide.

No module is listed by hand. This follows every import from `hanpan.browser`, those inside functions too, into
the package and the standard library. It takes all of the package's data files, so the code cannot miss one.
"""

import dis
import marshal
import sys
from collections.abc import Iterator
from encodings.aliases import aliases
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

ENTRY = "hanpan.browser.engine"
_NO_USE = """
    _ast_unparse _pydatetime _pylong _pyrepl _ssl _strptime _threading_local argparse asyncio.windows_events
    bz2 calendar code compression concurrent.futures.interpreter concurrent.futures.process difflib doctest
    email getopt gzip http importlib.metadata importlib.readers lzma multiprocessing optparse pdb pickle
    pickletools platform pprint py_compile pydoc pyodide._nodesock_transport rlcompleter ssl statistics
    tarfile tracemalloc unittest urllib.request zoneinfo
"""
NO_USE = tuple(f"{name}." for name in _NO_USE.split())
"""The standard library does without these in all that Hanpan asks of it. Hanpan's own imports still count."""
IMPORTED_BY_C = ("ctypes._layout", "encodings.ascii", "encodings.cp437", "encodings.latin_1")
NOT_IN_PYODIDE = ("bz2.", "compression/zstd/", "lzma.", "sqlite3/")
"""`lean-pyodide.js` drops the C libraries of these."""
AT_HAND = {*sys.stdlib_module_names, "hanpan", "js", "pyodide"}


def all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from all_code(constant)


def imports_of(code: CodeType, package: str) -> Iterator[str]:
    """Some of the names are not modules."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        for name, level, members in dis._find_imports(code):  # type: ignore[attr-defined]  # noqa: SLF001
            base = package.rsplit(".", level - 1)[0] if level else ""
            module = ".".join(filter(None, (base, name)))
            yield from (module, *(f"{module}.{member}" for member in members or ()))


def encodings_named(code: CodeType) -> Iterator[str]:
    """Python imports a codec by its name, so any text in the code may be one."""
    waiting = list(code.co_consts)
    while waiting:
        constant = waiting.pop()
        if isinstance(constant, tuple | frozenset):
            waiting += constant
        elif isinstance(constant, str) and len(constant) < 20:
            name = constant.lower().replace("-", "_")
            yield f"encodings.{aliases.get(name, name)}"


class Sources:
    def __init__(self, src: Path, stock: ZipFile, earlier: ZipFile | None) -> None:
        self._src, self._stock, self._earlier = src, stock, earlier
        self._names = {
            *stock.namelist(),
            *(str(path.relative_to(src)) for path in src.glob("hanpan/**/*.py")),
        }

    def file_of(self, module: str) -> str | None:
        path = module.replace(".", "/")
        return next((name for name in (f"{path}/__init__.py", f"{path}.py") if name in self._names), None)

    def compiled(self, file: str) -> bytes:
        is_ours = file.startswith("hanpan/")
        if not is_ours and self._earlier and f"{file}c" in self._earlier.NameToInfo:
            return self._earlier.read(f"{file}c")
        source = (self._src / file).read_bytes() if is_ours else self._stock.read(file)
        code = compile(source, file, "exec", optimize=2)  # without docstrings and assertions
        # The header says that there is no source to check it against.
        return MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)


def of_use(modules: list[str]) -> list[str]:
    return [name for name in modules if not f"{name}.".startswith(NO_USE)]


def can_run(top: CodeType, package: str) -> bool:
    """Not if it imports a package such as NumPy, unless it can do without."""
    return (
        "ImportError" in top.co_names
        or {name.partition(".")[0] for name in imports_of(top, package)} <= AT_HAND
    )


def needed(sources: Sources, roots: list[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    seen, waiting = set(), list(roots)
    while waiting:
        module = waiting.pop()
        file = None if module in seen else sources.file_of(module)
        seen.add(module)
        if file is None:
            continue
        data, parent = sources.compiled(file), module.rpartition(".")[0]
        top, package = marshal.loads(data[16:]), module if file.endswith("__init__.py") else parent
        imported = [name for code in all_code(top) for name in imports_of(code, package)]
        if not module.startswith("hanpan"):
            waiting += of_use(imported)
        elif can_run(top, package):
            waiting += [*imported, *(name for code in all_code(top) for name in encodings_named(code))]
        else:
            continue
        waiting.append(parent)
        if not FrozenImporter.find_spec(module):
            files[f"{file}c"] = data
    return files


def data_files(src: Path) -> dict[str, bytes]:
    """The server's folder is left out: it holds the built client itself."""
    parts = (part for part in (src / "hanpan").iterdir() if part.is_dir() and part.name != "server")
    paths = (path for part in parts for path in part.rglob("*") if path.suffix not in (".py", ".pyc"))
    return {str(path.relative_to(src)): path.read_bytes() for path in paths if path.is_file()}


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """Not compressed, since the whole is; and undated, so that the same files give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])


def build(folder: Path, at_start: list[str]) -> None:
    """`folder` has `src/`, Pyodide's `stock.zip`, and perhaps the `stdlib.zip` of an earlier build."""
    src, stdlib = folder / "src", folder / "stdlib.zip"
    sources = Sources(src, ZipFile(folder / "stock.zip"), ZipFile(stdlib) if stdlib.exists() else None)
    files = needed(sources, [*of_use(at_start), *IMPORTED_BY_C, ENTRY])
    if lacking := [name for name in files if name.startswith(NOT_IN_PYODIDE)]:
        raise ImportError(f"The engine imports {lacking[0]}, whose library lean-pyodide.js drops")
    ours = {name: data for name, data in files.items() if name.startswith("hanpan/")}
    data = data_files(src)
    # Words change with most releases, as code does, and the large files seldom.
    words = {name: data.pop(name) for name in list(data) if name.endswith((".ftl", ".toml"))}
    write_zip(stdlib, {name: data for name, data in files.items() if name not in ours})
    write_zip(folder / "code.zip", ours | words)
    write_zip(folder / "data.zip", data)
