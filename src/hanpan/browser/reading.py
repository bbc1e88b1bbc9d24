"""A page's JSON as a `Message`, with the checks that a server leaves to Pydantic."""

import json
import re
from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from hanpan.core.refusal import Denied, quote


def read_json(kind: Any, text: str | bytes) -> Any:
    """`kind` is a dataclass, or a union of some that each have a `type`. Raises `Denied`."""
    try:
        value = json.loads(text)
    except ValueError:
        raise _wrong("JSON") from None
    if tagged := get_args(kind):
        tag = value.get("type") if isinstance(value, dict) else None
        kind = next(
            (each for each in tagged if tag in get_args(each.__dataclass_fields__["type"].type)), None
        )
        if kind is None:
            raise _wrong("type")
    return _read(kind, value, "JSON")


def _read(kind: Any, value: Any, name: str) -> Any:
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for each in inner[:0:-1]:
            try:
                return _read(each, value, name)
            except Denied:
                continue
        return _read(inner[0], value, name)
    if is_dataclass(kind) and isinstance(value, dict):
        return _read_fields(kind, value)
    if origin in (list, tuple) and isinstance(value, list):
        return origin(_read(inner[0], item, name) for item in value)
    if origin in (dict, Mapping) and isinstance(value, dict):
        return {key: _read(inner[1], item, quote(key)) for key, item in value.items()}
    if (
        kind in (Any, type(value))
        or (kind, type(value)) == (float, int)
        or (origin is Literal and value in inner)
    ):
        return value
    raise _wrong(name)


def _read_fields(kind: Any, given: dict[str, Any]) -> Any:
    known = {field.name: field for field in fields(kind)}
    values = {}
    for name, field in known.items():
        if name in given:
            values[name] = _read(field.type, given[name], name)
            _check_limits(name, values[name], field.metadata)
        elif field.default is MISSING and field.default_factory is MISSING:
            raise _wrong(name)
    for name in given.keys() - known.keys():
        raise _wrong(quote(name))
    return kind(**values)


def _check_limits(name: str, value: Any, limits: Mapping[str, Any]) -> None:
    for limit, bound in limits.items() if value is not None else ():
        if not _LIMITS[limit](value, bound):
            raise Denied(422, "name_too_long", limit=bound) if name == "name" else _wrong(name)


_LIMITS: dict[str, Any] = {
    "ge": lambda value, least: value >= least,
    "le": lambda value, most: value <= most,
    "min_length": lambda value, least: len(value) >= least,
    "max_length": lambda value, most: len(value) <= most,
    "pattern": lambda value, pattern: re.search(pattern, value),
}


def _wrong(name: str) -> Denied:
    return Denied(422, "bad_message", name=name)
