"""What passes between the coach's pages and their host. GAME is a table's id, or an upload's.

GET  /_api/tables/ID/hint                     -> HintAt, for the caller's seat
GET  /_api/tables/ID/why/ROUND/SEAT           -> list[Decision], a bot's moves in a finished round
GET  /_api/tables/ID/why/ROUND/SEAT/SEQ       -> Explanation
POST /_api/uploads                            a record or a log -> list[Reviewable]
GET  /_api/reviews/GAME                       -> Reviewable
GET  /_api/reviews/GAME/ROUND/SEAT            -> RoundReview
GET  /_api/reviews/GAME/ROUND/SEAT/positions  -> list[Position]
POST /_api/reviews/GAME/ROUND/SEAT/retry      Retry -> TableLink
POST /_api/reviews/GAME/ROUND/SEAT/challenge  -> DealInfo
GET  /_api/daily/NAME                         -> DealInfo
GET  /_api/deals/ID                           -> DealInfo
POST /_api/deals/ID/table                     PlayDeal -> TableLink
"""

from dataclasses import dataclass, field
from typing import Final

from hanpan.coach.findings import Explanation, Hint, Position, RoundReview
from hanpan.table.answers import SeatInfo
from hanpan.table.messages import Named
from hanpan.table.setup import Message, Settings, Stage

Names = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Retry(Message):
    seq: int = field(metadata={"ge": 0})


@dataclass(frozen=True, kw_only=True)
class PlayDeal(Named):
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True, slots=True)
class HintAt:
    seq: int
    hint: Hint | None
    """None if the seat has nothing to decide."""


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
    names: Names = ()
    """Each round's names, if a seat changed hands. `seats` has an upload's first, and a table's last."""
    warnings: tuple[FileWarning, ...] = ()
    """In the answer to an upload, the first game carries the whole file's."""
    going_on: bool = False
    """The match is not over. `rounds` are those that are, and only the caller's seat can be reviewed."""
    may_play_again: bool = True
    """A second try or a challenge shows every hand, so in a match with other people it waits for the end."""


@dataclass(frozen=True, slots=True)
class DealResult:
    """Each is the round's points as one number: see `GameCoach.result`."""

    mine: int
    par: int
    challenger: int | None
    ahead: int
    """By how much `mine` is better than `par`."""


@dataclass(frozen=True, slots=True)
class DealReply:
    name: str
    result: int


@dataclass(frozen=True, slots=True)
class SentChallenge:
    own: bool
    """Whether the sender played that seat."""
    result: int | None
    """None if a bot played it."""
    par: int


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
    sent: SentChallenge | None = None
    """If the caller sent this challenge."""
    replies: tuple[DealReply, ...] = ()
    """The others who have finished a challenge. Only for its sender, and for whoever has finished too."""


TYPES: Final = {
    kind.__name__: kind
    for kind in (Retry, PlayDeal, HintAt, Reviewable, Position, DealInfo, RoundReview, Explanation)
}
