"""What the coach must know of a game. Nothing here loads a bot until an adviser is asked for."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from hanpan.core._game import AnyGame, AnyState, Seat
from hanpan.core._record import write_move
from hanpan.teach.coach._findings import Scene, ShownMove

if TYPE_CHECKING:
    from hanpan.teach.coach._adviser import Adviser

Option = Any
"""An action, or `None` for holding back a move that nobody is waiting for."""


class Subject(ABC):
    lowest_wins: ClassVar[bool]

    @abstractmethod
    def adviser(self, view: Any, legal: Sequence[Any]) -> "Adviser": ...

    @abstractmethod
    def show(self, view: Any, option: Option) -> ShownMove: ...

    @abstractmethod
    def scene(self, view: Any) -> Scene: ...

    @abstractmethod
    def result(self, points: Sequence[int], seat: Seat) -> int:
        """A round's points as one number for this seat."""

    @abstractmethod
    def outcome(self, state: AnyState, seat: Seat) -> float:
        """How the game stands after a round, on the scale of `Adviser.expected`."""


def subject_of(game: AnyGame) -> Subject:
    subject: Subject = import_module(f"hanpan.teach.coach.{game.name}").SUBJECT
    return subject


def written(option: Option) -> dict[str, Any]:
    if option is None:
        return {"do": "wait"}
    return {name: value for name, value in write_move(0, option).items() if name != "seat"}
