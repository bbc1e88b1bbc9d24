"""All that other programs can rely on, as sorted lines. `tests/samples/surface-*.txt` keep each release's."""

import inspect
import re
from dataclasses import fields, is_dataclass
from importlib import import_module

import typer

PACKAGES = ("hanpan", "hanpan.tichu", "hanpan.parade", "hanpan.bots", "hanpan.envs")


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        position = "*" if parameter.kind >= parameter.KEYWORD_ONLY else place
        yield f"{name}({position}: {parameter.name}{default})"


def _members(name, value):
    kind = value if isinstance(value, type) else type(value)
    if inspect.isfunction(value):
        yield from _parameters(name, value)
    elif kind.__module__.startswith("hanpan"):
        if value is kind and inspect.isfunction(kind.__init__):
            yield from _parameters(name, kind.__init__)
        own = {each for base in kind.__mro__ if base.__module__.startswith("hanpan") for each in vars(base)}
        own |= {field.name for field in fields(kind)} if is_dataclass(kind) else set()
        for member in (each for each in own if not each.startswith("_")):
            yield f"{name}.{member}"
            if inspect.isfunction(method := getattr(kind, member, None)):
                yield from _parameters(f"{name}.{member}", method)


def names():
    from hanpan.parade import PARADE
    from hanpan.tichu import TICHU

    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            yield f"{package.__name__}:{name}"
            yield from _members(f"{package.__name__}:{name}", getattr(package, name))
    for state in (TICHU.start(), PARADE.start()):
        yield from (f"a {type(state).__name__}.{name}" for name in dir(state) if not name.startswith("_"))


def flags(name, app):
    def walk(name, command):
        for place, parameter in enumerate(command.params):
            spellings = parameter.opts if parameter.param_type_name == "option" else [f"argument {place}"]
            yield from (f"{name} {spelling} = {parameter.default!r}" for spelling in spellings)
        for part, inner in getattr(command, "commands", {}).items():
            yield from walk(f"{name} {part}", inner)

    return walk(f"hanpan {name}", typer.main.get_command(app))


def pages(client):
    for path in client.rglob("routes.ts"):
        yield from (f"page #{found}" for found in re.findall(r"path: '(.*?)'", path.read_text("utf-8")))
