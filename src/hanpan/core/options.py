"""A game's options. Each is declared once, here in Python, and the pages' forms follow from that."""

from dataclasses import dataclass
from typing import Literal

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
