"""What passes between the coach's pages and the server. GAME is a finished table's id, or an upload's.

GET  /_api/tables/ID/hint                     -> HintAt, for the caller's seat
GET  /_api/tables/ID/why/ROUND/SEAT           -> list[Decision], a bot's moves in a finished round
GET  /_api/tables/ID/why/ROUND/SEAT/SEQ       -> Explanation
POST /_api/uploads                            a record or a log -> list[Reviewable]
GET  /_api/reviews/GAME                       -> Reviewable
GET  /_api/reviews/GAME/ROUND/SEAT            -> RoundReview
GET  /_api/reviews/GAME/ROUND/SEAT/positions  -> list[Position]
POST /_api/reviews/GAME/ROUND/SEAT/retry      Retry -> TableLink
POST /_api/reviews/GAME/ROUND/SEAT/challenge  -> DealInfo
GET  /_api/daily/tichu                        -> DealInfo
GET  /_api/deals/ID                           -> DealInfo
POST /_api/deals/ID/table                     PlayDeal -> TableLink
"""

from dataclasses import dataclass
from typing import Annotated, Any, Final

from fastapi import Path
from pydantic import Field

from hanpan.coach.findings import Decision, Explanation, Hint, RoundReview
from hanpan.table.messages import Message, Name, SeatInfo, Settings, Stage

Id = Annotated[str, Path(pattern=r"^[a-z0-9-]{1,32}$")]
Number = Annotated[int, Path(ge=0, le=10**6)]


class Retry(Message):
    seq: int = Field(ge=0)


class PlayDeal(Message):
    name: Name = ""
    settings: Settings = Settings()


@dataclass(frozen=True, slots=True)
class HintAt:
    seq: int
    hint: Hint | None
    """None if the seat has nothing to decide."""


@dataclass(frozen=True, slots=True)
class Reviewable:
    id: str
    game: str
    seats: tuple[SeatInfo, ...]
    rounds: int
    seat: int | None
    """The caller's."""


@dataclass(frozen=True, slots=True)
class Position:
    decision: Decision
    view: Any


@dataclass(frozen=True, slots=True)
class DealResult:
    """Each is the team's lead in Tichu, and the seat's points in Parade."""

    mine: int
    par: int
    challenger: int | None
    ahead: int
    """By how much `mine` is better than `par`."""


@dataclass(frozen=True, slots=True)
class DealInfo:
    id: str
    game: str
    day: str | None
    """A daily deal's, as in `2026-12-25`."""
    challenger: str | None
    seat: int
    table: str | None
    """The caller's one attempt, once it has begun."""
    stage: Stage | None
    result: DealResult | None
    """Not before the caller has finished: a score gives away something of the cards."""


TYPES: Final = {
    kind.__name__: kind
    for kind in (Retry, PlayDeal, HintAt, Reviewable, Position, DealInfo, RoundReview, Explanation)
}
