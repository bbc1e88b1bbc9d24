"""What passes between the pages of sets and their host.

POST /_api/sets                               NewSet -> SetInfo
POST /_api/reviews/GAME/ROUND/SEAT/challenge  Named -> SetInfo
GET  /_api/daily/NAME                         -> SetInfo
GET  /_api/sets/ID                            -> SetInfo
GET  /_api/sets/ID/weeks                      -> list[SetInfo], a weekly set's, the present one first
POST /_api/sets/ID/table                      PlayDeal -> TableLink, of the caller's next deal
GET  /_api/sets/ID/differences/DEAL/ENTRANT   -> Difference
GET  /_api/sets/ID/results                    -> LinkedResults, for a link. Empty on a server
POST /_api/sets/ID/results                    LinkedResults -> SetInfo. A server takes none
"""

from dataclasses import dataclass, field
from typing import Final, Literal

from hanpan.coach.findings import Scene, ShownMove
from hanpan.core.options import Options
from hanpan.core.spec import Level
from hanpan.service.sets.terms import LONGEST_TITLE, MOST_DEALS, UTC_MINUTES, SetKind
from hanpan.table.messages import Named
from hanpan.table.setup import Message, Pace


@dataclass(frozen=True, kw_only=True)
class NewSet(Message):
    game: str
    title: str = field(default="", metadata={"max_length": LONGEST_TITLE})
    deals: int = field(metadata={"ge": 1, "le": MOST_DEALS})
    players: int | None = None
    options: Options = field(default_factory=dict)
    bots: Level | None = None
    weekly_at: int | None = field(default=None, metadata=UTC_MINUTES)
    """Asks for new deals every Monday, in the time zone that is so many minutes ahead of UTC."""


@dataclass(frozen=True, kw_only=True)
class PlayDeal(Named):
    """The name and the member count at a player's first deal, and then stay."""

    member: str = field(default="", metadata={"pattern": r"^[0-9A-Za-z_-]{0,40}$"})
    pace: Pace = "human"


@dataclass(frozen=True, kw_only=True)
class LinkedResults(Message):
    code: str = field(metadata={"max_length": 40_000})


@dataclass(frozen=True, slots=True)
class SetCell:
    finished: bool
    score: int | None
    """See `GameCoach.result`. Not before the caller has finished this deal too."""
    ahead: int | None
    """By how much that is better than par."""
    best: bool
    table: str | None
    """Only the caller's own."""
    round: int


@dataclass(frozen=True, slots=True)
class SetRow:
    entrant: str
    name: str
    number: int
    """Which of the players with this name it is, from 1."""
    member: str
    since: int
    mine: bool
    original: bool
    """The round from which the challenge was made."""
    cells: tuple[SetCell | None, ...]
    """By deal. None where this table has no attempt of theirs."""
    counted: int
    """How many deals `total` covers."""
    total: int | None
    """Against par."""
    place: int | None = None


@dataclass(frozen=True, slots=True)
class SetTable:
    weights: str
    """Empty for the results that were played under other conditions, and have no places."""
    pars: tuple[int | None, ...]
    rows: tuple[SetRow, ...]


@dataclass(frozen=True, slots=True)
class SetInfo:
    id: str
    kind: SetKind
    title: str
    game: str
    day: str | None
    """The first of a daily or a weekly set, as in `2026-12-25`."""
    closed: bool
    deals: int
    seat: int
    levels: tuple[Level, ...]
    """By seat. The player's has the level that makes par."""
    options: Options
    hints: bool
    weights: str
    """Those with which the set was made."""
    weights_here: str
    knows_cards: bool
    """The caller made this challenge, or sat at the table that it came from."""
    next: int | None
    """The deal that the caller may play now, from 1."""
    tables: tuple[SetTable, ...]


@dataclass(frozen=True, slots=True)
class Difference:
    """Where a friend first did otherwise, in the caller's own round."""

    kind: Literal["move", "same", "bots", "unknown"]
    """`bots`: the other seats played differently first. `unknown`: only the friend's score has come."""
    seq: int | None = None
    """None too if the friend cut in where the caller had no turn."""
    scene: Scene | None = None
    own: ShownMove | None = None
    other: ShownMove | None = None


TYPES: Final = {kind.__name__: kind for kind in (NewSet, PlayDeal, LinkedResults, SetInfo, Difference)}
