"""What a page is sent: frames of a table, and the answers to its requests."""

from dataclasses import dataclass, field
from typing import Any, Literal

from hanpan.core.options import Options
from hanpan.core.refusal import Refusal
from hanpan.core.spec import Level
from hanpan.table.messages import Phrase
from hanpan.table.setup import Settings, Stage


@dataclass(frozen=True, slots=True)
class SeatInfo:
    kind: Literal["empty", "person", "bot"]
    name: str
    level: Level | None
    online: bool
    covered: bool
    """A bot is playing for this person."""


@dataclass(frozen=True, slots=True)
class Countdown:
    """Counted from the frame's arrival, so that a phone's own clock does not matter."""

    kind: Literal["turn", "window"]
    remaining_ms: int
    total_ms: int


@dataclass(frozen=True, slots=True)
class TableInfo:
    id: str
    code: str | None
    """Six digits, while the table can be joined or watched."""
    game: str
    stage: Stage
    options: Options
    settings: Settings
    seats: tuple[SeatInfo, ...]
    host: int | None
    waiting: tuple[int, ...]
    """Seats; -1 is the dealer."""
    countdown: Countdown | None
    spectators: int
    rematch: str | None
    occasion: dict[str, Any] | None
    """Why a prepared table exists, such as a daily deal. Everybody sees it."""


@dataclass(frozen=True, slots=True)
class Frame:
    """`view`, `choices` and `events` have the game's own types."""

    seq: int
    """How many moves have been made."""
    seat: int | None
    view: Any
    """None in the lobby."""
    choices: Any
    """None for a spectator."""
    events: list[Any]
    """What has happened since the last frame; empty in the first."""
    table: TableInfo
    type: Literal["frame"] = field(default="frame", init=False)


@dataclass(frozen=True, slots=True)
class Done:
    key: str
    ticket: str | None = None
    type: Literal["done"] = field(default="done", init=False)


@dataclass(frozen=True, slots=True)
class Refused:
    key: str | None
    refusal: Refusal
    final: bool = False
    """The socket now closes, and opening it again at once will not help."""
    type: Literal["refused"] = field(default="refused", init=False)


@dataclass(frozen=True, slots=True)
class Previewed:
    id: int
    preview: Any
    type: Literal["previewed"] = field(default="previewed", init=False)


@dataclass(frozen=True, slots=True)
class Said:
    seat: int
    phrase: Phrase
    type: Literal["said"] = field(default="said", init=False)


@dataclass(frozen=True, slots=True)
class Pong:
    type: Literal["pong"] = field(default="pong", init=False)


FromServer = Frame | Done | Refused | Previewed | Said | Pong


@dataclass(frozen=True, slots=True)
class TableLink:
    id: str
    code: str | None


@dataclass(frozen=True, slots=True)
class GameSummary:
    id: str
    game: str
    stage: Stage
    seat: int
    seats: tuple[SeatInfo, ...]
    totals: tuple[int, ...]
    """By team, or by seat where there are no teams; empty until a round has been scored."""
    rounds: int
    winners: tuple[int, ...]
    updated: float
    """Seconds since 1970."""


@dataclass(frozen=True, slots=True)
class ReplayStep:
    seq: int
    view: Any
    events: list[Any]
    hands: list[list[str]]
    """Everybody's."""


@dataclass(frozen=True, slots=True)
class Replay:
    table: TableInfo
    seat: int
    round: int
    rounds: int
    steps: list[ReplayStep]
