"""What passes between the pages of sets and their host.

POST /_api/reviews/GAME/ROUND/SEAT/challenge  -> DealInfo
GET  /_api/daily/NAME                         -> DealInfo
GET  /_api/deals/ID                           -> DealInfo
POST /_api/deals/ID/table                     PlayDeal -> TableLink
"""

from dataclasses import dataclass, field
from typing import Final

from hanpan.table.messages import Named
from hanpan.table.setup import Settings, Stage


@dataclass(frozen=True, kw_only=True)
class PlayDeal(Named):
    settings: Settings = field(default_factory=Settings)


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


TYPES: Final = {kind.__name__: kind for kind in (PlayDeal, DealInfo)}
