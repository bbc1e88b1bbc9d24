"""What every bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Literal, NamedTuple

Calls = Literal["careful", "usual", "bold"]


class PartnerStyle(NamedTuple):
    """What a person asks of a bot on their team."""

    conventions: bool = True
    """Whether it sends and reads the signals that people agree on."""
    calls: Calls = "usual"


class Bot(ABC):
    """A player that sees only its seat's view. It keeps no state between calls but `rng`."""

    def __init__(self, rng: Random | None = None) -> None:
        self.rng = Random() if rng is None else rng

    @abstractmethod
    def act(self, view: Any, legal: Sequence[Any]) -> Any:
        """The move to make, when the table waits for this seat. After calling Tichu it is asked again."""

    def interrupt(self, view: Any, legal: Sequence[Any]) -> Any | None:
        """A move that nobody is waiting for, such as a bomb or a call out of turn, or `None`."""
        return None
