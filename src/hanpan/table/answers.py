"""What a page is sent: frames of a table, and the answers to its requests."""

from dataclasses import dataclass, field
from typing import Any, Literal

from hanpan.core.options import Options
from hanpan.core.refusal import Refusal
from hanpan.core.spec import Level
from hanpan.table.messages import Phrase
from hanpan.table.setup import AskState, Chair, Departure, Ending, Settings, Stage, StoodIn


@dataclass(frozen=True, slots=True)
class SeatInfo:
    kind: Literal["empty", "person", "bot"]
    name: str
    level: Level | None
    online: bool
    covered: bool
    """A bot is playing for this person."""
    number: int = 0
    """Picks the made-up name of a seat that has no `name`. With 0, the seat's place does."""
    own_bot: str | None = None
    """The server's name for a bot that is not one of Hanpan's levels."""

    @classmethod
    def of(cls, chair: Chair, online: bool = False) -> "SeatInfo":
        return cls(
            kind="person" if chair.player else "bot" if chair.level else "empty",
            name=chair.name,
            level=chair.level,
            online=online or bool(chair.level),
            covered=bool(chair.covered),
            number=chair.number,
            own_bot=chair.own_bot,
        )


@dataclass(frozen=True, slots=True)
class PlayedBy:
    """Rounds of a seat that its holder did not play. Every other round is the holder's."""

    seat: int
    first: int
    last: int
    who: SeatInfo
    """`covered` if a bot made most of this person's moves."""


@dataclass(frozen=True, slots=True)
class SeatAsk:
    """Somebody without a seat asks for one."""

    visitor: str
    name: str
    seat: int
    state: AskState
    """`granted` waits for the next deal, or the rematch."""
    at_once: bool
    deciders: tuple[int, ...]
    """The seats that may answer now."""


@dataclass(frozen=True, slots=True)
class FormerSeat:
    visitor: str
    name: str
    seat: int | None
    """None if it was before the start."""
    why: Departure


@dataclass(frozen=True, slots=True)
class StandInMove:
    """A move that a bot made for a person."""

    seat: int
    event: int
    """The place of its first event among those of the deal, from 0."""
    why: StoodIn


@dataclass(frozen=True, slots=True)
class Countdown:
    """Counted from the frame's arrival, so that a phone's own clock does not matter."""

    kind: Literal["turn", "window"]
    remaining_ms: int
    total_ms: int


@dataclass(frozen=True, slots=True)
class Alone:
    """What a table offers a person who is alone with bots."""

    passing: bool
    """The view waits for them, but the table is about to pass for them."""
    may_take_back: bool
    may_skip: bool
    skipping: bool
    watched: bool
    """Somebody has watched this deal, so its timing must say nothing of the person's hand."""


@dataclass(frozen=True, slots=True)
class AtClub:
    """The club that gets the result, and the table's number there."""

    id: str
    name: str
    number: int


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
    club: AtClub | None
    asks: tuple[SeatAsk, ...]
    former: tuple[FormerSeat, ...]
    stand_ins: tuple[StandInMove, ...]
    """Of the present deal."""
    listed: bool
    ended: Ending | None
    rounds: int
    """How many have been scored."""
    played_by: tuple[PlayedBy, ...]
    alone: Alone | None
    taken_back: int
    """How many times a move has been taken back. Once is enough to make the game practice."""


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


@dataclass(slots=True)
class Update:
    """The next `Frame`. `view`, `choices` and `table` hold only the fields that differ from the last's."""

    seq: int
    events: list[Any]
    view: dict[str, Any]
    added: dict[str, Any]
    """For each list in the view that has only grown, its new items."""
    choices: dict[str, Any]
    table: dict[str, Any]
    type: Literal["update"] = field(default="update", init=False)


@dataclass(frozen=True, slots=True)
class BotReplaced:
    """The seat's bot failed, and a weaker one made a move for it."""

    seat: int
    type: Literal["bot_replaced"] = field(default="bot_replaced", init=False)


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
    visitor: str
    """What `asks` and `former` call this browser."""
    type: Literal["pong"] = field(default="pong", init=False)


FromServer = Frame | Update | BotReplaced | Done | Refused | Previewed | Said | Pong


@dataclass(frozen=True, slots=True)
class TableLink:
    id: str
    code: str | None


@dataclass(frozen=True, slots=True)
class OpenTable:
    id: str
    game: str
    seats: tuple[SeatInfo, ...]
    host: int | None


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
    occasion: dict[str, Any] | None = None
    """As in `Setup`: a daily deal, a challenge or a second try is no match."""
    given_up: bool = False
    practice: bool = False
    """A move was taken back."""
    weights: str = ""
    """As in `Setup`."""
    played_by: tuple[PlayedBy, ...] = ()
    club: AtClub | None = None


@dataclass(frozen=True, slots=True)
class ReplayStep:
    seq: int
    view: Any
    events: list[Any]
    hands: list[list[str]]
    """Everybody's."""
    stood_in_for: int | None = None
    """The seat of the person for whom a bot made this move."""


@dataclass(frozen=True, slots=True)
class Replay:
    table: TableInfo
    seat: int
    round: int
    rounds: int
    steps: list[ReplayStep]
