"""What the coach must know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from hanpan.coach.adviser import Adviser, Option
from hanpan.coach.findings import Scene, ShownMove
from hanpan.coach.posed import Posed
from hanpan.core.fields import Fields
from hanpan.core.game import AnyState, Seat
from hanpan.core.record import Move, write_move
from hanpan.core.spec import Json


class GameCoach(ABC):
    lowest_wins: ClassVar[bool]

    @abstractmethod
    def adviser(self, view: Any, legal: Sequence[Any]) -> Adviser: ...

    @abstractmethod
    def whoever_is_ready(self, view: Any) -> Any:
        """Where all choose at once, the view without who has chosen, so that a hint holds until the move."""

    @abstractmethod
    def show(self, view: Any, option: Option) -> ShownMove: ...

    @abstractmethod
    def scene(self, view: Any) -> Scene: ...

    @abstractmethod
    def posed(self, asked: Fields) -> Posed:
        """A typed position. Raises `Unreadable`, or `IllegalMove` if no game could come to it."""

    @abstractmethod
    def position_command(
        self, t: Callable[[str], str], answer: Callable[[Json, bool], None]
    ) -> Callable[..., None]:
        """`hanpan analyse GAME`, for Typer. It calls `answer` with what `posed` reads, and `--json`."""

    def is_a_choice(self, view: Any, legal: Sequence[Any], played: Option) -> bool:
        return len(legal) > 1

    def held_back(self, state: AnyState, seat: Seat, next_move: Move) -> bool:
        """Whether somebody else's move ends the seat's last chance to make one that nobody waits for."""
        return False

    @abstractmethod
    def result(self, points: Sequence[int], seat: Seat) -> int:
        """A round's points as one number for this seat."""

    @abstractmethod
    def outcome(self, state: AnyState, seat: Seat) -> float:
        """How the game stands after a round, on the scale of `Adviser.forecast`."""


def written(option: Option) -> dict[str, Any]:
    if option is None:
        return {"do": "wait"}
    return {name: value for name, value in write_move(0, option).items() if name != "seat"}
