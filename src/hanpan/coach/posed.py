"""A position that somebody has typed, as the seat would have it at a real table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final

from hanpan.coach.findings import Phrase
from hanpan.core.fields import Fields
from hanpan.core.game import Seat
from hanpan.core.record import Record
from hanpan.core.refusal import Unreadable, quote, refuse

ASKER: Final[Seat] = 0
"""The seat whose hand it is. The others follow in the order of play."""


@dataclass(frozen=True)
class Posed:
    view: Any
    """Has no card that was not named or does not follow, so cards may be gone that it counts as unseen."""
    legal: Sequence[Any]
    assumed: tuple[Phrase, ...]
    """Each default that was taken. These and `names` are messages of `position.ftl`."""
    names: tuple[Phrase, ...]
    """What each seat is called."""
    dealt: Callable[[int], Record]
    """From a seed, a game that begins here, with the unseen cards dealt. Its `replay()` is the state."""


def require_known(asked: Fields, known: Sequence[str]) -> None:
    """A misspelt field would otherwise get the advice for another position."""
    for name in asked.data:
        if name not in (*known, "game"):
            raise Unreadable(refuse("unknown_field", name=quote(name), known=", ".join(known)))


def read_number(asked: Fields, name: str, least: int, most: int) -> int | None:
    value = asked.maybe(name, int)
    if value is not None and not least <= value <= most:
        raise Unreadable(refuse("field_range", name=name, least=least, most=most))
    return value


def read_phase(asked: Fields, known: Sequence[str]) -> str | None:
    phase = asked.maybe("phase", str)
    if phase is not None and phase not in known:
        raise Unreadable(refuse("unknown_phase", name=quote(phase), known=", ".join(known)))
    return phase
