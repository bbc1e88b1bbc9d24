"""JSON from outside, read field by field, with errors that name the field."""

import json
from collections.abc import Mapping
from numbers import Integral
from typing import TypeVar

from hanpan.core.refusal import Refusal, Unreadable, quote, refuse
from hanpan.core.text import LONGEST_JSON_LINE

T = TypeVar("T")


class Fields:
    """A JSON object. A field that is `null` counts as missing."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, Mapping):
            raise Unreadable(refuse("not_an_object", text=quote(data)))
        self.data: Mapping[str, object] = data

    @classmethod
    def parse(cls, text: str) -> "Fields":
        try:
            return cls(json.loads(text))
        except Unreadable:
            raise
        except (ValueError, RecursionError):
            raise Unreadable(refuse("not_json", text=quote(text))) from None

    @classmethod
    def parse_line(cls, line: str) -> "Fields":
        if len(line) > LONGEST_JSON_LINE:
            raise Unreadable(refuse("text_too_long", limit=LONGEST_JSON_LINE))
        return cls.parse(line)

    def __contains__(self, name: str) -> bool:
        return self.data.get(name) is not None

    def raw(self, name: str) -> object:
        if name not in self:
            raise Unreadable(refuse("missing_field", name=name))
        return self.data[name]

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """The field, which is required unless there is a default."""
        if default is not None and name not in self:
            return default
        return _as(kind, self.raw(name), name)

    def maybe(self, name: str, kind: type[T]) -> T | None:
        return self.get(name, kind) if name in self else None

    def many(self, name: str, kind: type[T], count: int | None = None) -> list[T]:
        items = _as(list, self.raw(name), name)
        if count is not None and len(items) != count:
            raise Unreadable(refuse("field_length", name=name, count=count))
        return [_as(kind, item, name) for item in items]

    def phrase(self, name: str) -> str:
        """Text, which may also be given as a list of its words."""
        return _phrase(self.raw(name), name)

    def phrases(self, name: str) -> list[str]:
        return [_phrase(item, name) for item in self.get(name, list)]

    def rows(self, name: str, count: int | None = None) -> list[list[str]]:
        """A list of lists of text."""
        return [[_as(str, item, name) for item in row] for row in self.many(name, list, count)]


def check_number(name: str, value: object) -> Refusal | None:
    """Why a program's value is no whole number. NumPy's count."""
    if type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool)):
        return None
    return refuse("field_type", name=name, wanted="int", text=quote(repr(value)))


def _phrase(value: object, name: str) -> str:
    words = value if isinstance(value, (list, tuple)) else [value]
    return ", ".join(_as(str, word, name) for word in words)


def _as(kind: type[T], value: object, name: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if kind is int and isinstance(value, int) and abs(value) > 2**53:
        value = float("inf")  # nothing here is that large, and JSON cannot carry it back
    if kind is list and isinstance(value, tuple):
        value = list(value)
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        shown = f'"{quote(value)}"' if isinstance(value, str) else quote(value)
        raise Unreadable(refuse("field_type", name=name, wanted=kind.__name__, text=shown))
    return value
