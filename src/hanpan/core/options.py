"""A game's options.

They are the fields of one frozen dataclass, each made by `switch` or `number`. The rules pass that record
around whole, a view has its fields, and the pages' forms follow from it.
"""

from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any, Literal

from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable, refuse

Options = dict[str, int | bool]
"""The value of each option, by name."""


@dataclass(frozen=True, kw_only=True)
class _Option:
    name: str
    advanced: bool = False
    """Forms fold it away."""
    only_for_players: int | None = None
    """It matters, and forms offer it, only with this many players."""


@dataclass(frozen=True, kw_only=True)
class Switch(_Option):
    default: bool
    kind: Literal["switch"] = "switch"

    def read(self, chosen: Fields) -> bool:
        return chosen.get(self.name, bool, self.default)


@dataclass(frozen=True, kw_only=True)
class Number(_Option):
    default: int
    least: int
    most: int
    suggested: tuple[int, ...] = ()
    """The values that forms offer as buttons."""
    replaces: str | None = None
    """The option that does not matter unless this one is 0."""
    kind: Literal["number"] = "number"

    def read(self, chosen: Fields) -> int:
        value = chosen.get(self.name, int, self.default)
        if not self.least <= value <= self.most:
            raise Unreadable(refuse("field_range", name=self.name, least=self.least, most=self.most))
        return value


Option = Switch | Number


def switch(default: bool, **more: Any) -> bool:
    """A field that is a `Switch`."""
    return field(default=default, metadata={"option": partial(Switch, default=default, **more)})


def number(default: int, **more: Any) -> int:
    """A field that is a `Number`."""
    return field(default=default, metadata={"option": partial(Number, default=default, **more)})


def declared_in(record: type) -> tuple[Option, ...]:
    return tuple(each.metadata["option"](name=each.name) for each in fields(record))
