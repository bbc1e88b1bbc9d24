"""What passes between the progress pages and their host. PUZZLE is `/_api/puzzles/GAME/ROUND/SEAT/SEQ`.

GET  /_api/tables/ID/results  -> Results, for the caller's seat
GET  PUZZLE                   -> Puzzle
POST PUZZLE/preview           Selection -> what would come of playing those cards
POST PUZZLE/answer            Attempt -> Marked
"""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from hanpan.coach.findings import Comparison, ShownMove
from hanpan.core.spec import Bet
from hanpan.table.setup import Message


@dataclass(frozen=True, slots=True)
class OwnRound:
    round: int
    points: tuple[int, ...]
    """By team, or by seat where there are no teams."""
    call: Bet | None


@dataclass(frozen=True, slots=True)
class Results:
    game: str
    seat: int
    levels: tuple[str | None, ...]
    """By seat: a bot's, or `own` for one that the server was given. None where a person has played."""
    updated: float
    over: bool
    scored: int
    """How many rounds the table has scored."""
    rounds: tuple[OwnRound, ...]
    """Those that count for the caller."""
    outcome: Literal["won", "lost", "drawn"] | None
    """If the game counts, and was played to its end."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    view: Any
    choices: Any
    may_wait: bool
    """Nobody waits for the seat, so doing nothing is an answer."""


@dataclass(frozen=True, kw_only=True)
class Selection(Message):
    cards: list[str] = field(metadata={"max_length": 20})


@dataclass(frozen=True, kw_only=True)
class Attempt(Message):
    action: dict[str, Any] | None = None
    """As in a record, or `{"do": "wait"}`. Without one, the move that was made in the game is marked."""


@dataclass(frozen=True, slots=True)
class Marked:
    comparison: Comparison
    """Of a right answer with the move in the game, and of any other with the best."""
    in_game: ShownMove


TYPES: Final = {kind.__name__: kind for kind in (Results, Puzzle, Attempt, Marked)}
