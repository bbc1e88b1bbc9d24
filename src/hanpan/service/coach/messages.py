"""What passes between the coach's pages and their host. GAME is a table's id, or an upload's.

POST /_api/tables/ID/analysis                 Looking -> Board, for the caller's seat
POST /_api/analysis/NAME                      Looking -> Board, for a typed position
GET  /_api/tables/ID/why/ROUND/SEAT           -> list[Decision], a bot's moves in a finished round
GET  /_api/tables/ID/why/ROUND/SEAT/SEQ       -> Comparison
POST /_api/uploads                            a record or a log -> list[Reviewable]
GET  /_api/reviews/GAME                       -> Reviewable
GET  /_api/reviews/GAME/ROUND/SEAT            -> RoundReview
GET  /_api/reviews/GAME/ROUND/SEAT/positions  -> list[Position]
POST /_api/reviews/GAME/ROUND/SEAT/SEQ/analysis  Looking -> Board
POST /_api/reviews/GAME/ROUND/SEAT/retry      Retry -> TableLink
"""

from dataclasses import dataclass, field
from typing import Any, Final

from hanpan.coach.findings import Board, Position, RoundReview
from hanpan.table.answers import PlayedBy, SeatInfo
from hanpan.table.setup import Message


@dataclass(frozen=True, kw_only=True)
class Retry(Message):
    seq: int = field(metadata={"ge": 0})
    action: dict[str, Any] | None = None
    """The move to go on from, as in a record."""


@dataclass(frozen=True, kw_only=True)
class Looking(Message):
    step: int = field(default=0, metadata={"ge": 0})
    """How often the page has asked already. The first answer is the network's alone."""
    whole: bool = True
    """A hint wants only the best move and its reason."""
    move: dict[str, Any] | None = None
    """As in a record, or `{"do": "wait"}`. Without one it is the move that was played, or else the best."""
    other: dict[str, Any] | None = None
    """The move to compare it with."""
    cards: list[str] = field(default_factory=list, metadata={"max_length": 20})
    """Those that the player has selected. If they make a move, it is the one compared."""
    position: dict[str, Any] | None = None
    """A typed one."""


@dataclass(frozen=True, slots=True)
class FileWarning:
    """What `hanpan replay` would say of a line. `code` and `params` are a refusal's."""

    line: int
    code: str
    params: dict[str, str | int | float]


@dataclass(frozen=True, slots=True)
class Reviewable:
    id: str
    game: str
    seats: tuple[SeatInfo, ...]
    rounds: int
    seat: int | None
    """The caller's."""
    played_by: tuple[PlayedBy, ...] = ()
    """`seats` has an upload's first players, and a table's last."""
    warnings: tuple[FileWarning, ...] = ()
    """In the answer to an upload, the first game carries the whole file's."""
    going_on: bool = False
    """The match is not over. `rounds` are those that are, and only the caller's seat can be reviewed."""
    may_play_again: bool = True
    """A second try or a challenge shows every hand, so in a match with other people it waits for the end."""


TYPES: Final = {kind.__name__: kind for kind in (Retry, Looking, Board, Reviewable, Position, RoundReview)}
