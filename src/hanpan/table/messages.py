"""Everything that passes between the pages and the server.

`python -m hanpan.table.messages` prints it as a JSON Schema, from which the client's types are made.

A page opens `/_api/tables/ID/socket` and sends `Hello`. It then gets a `Frame`, and another after
every change. A request with a `key` is answered by `Done` or `Refused`, after the frame that it
caused, and may be sent again with the same key: it still applies once.

Over HTTP the token goes in `Authorization: Bearer`, and an error's body is a `Refusal`:

    POST /_api/tables                             NewTable -> TableLink
    GET  /_api/tables                             -> list[GameSummary], the caller's, newest first
    GET  /_api/codes/CODE                         -> TableLink
    GET  /_api/tables/ID/record                   -> the record, once the game is over
    GET  /_api/tables/ID/replay?round=1&seat=0    -> Replay, once the game is over
    POST /_api/judge                              a question of `hanpan judge batch` -> its answer
    GET  /_api/site                               -> Site
"""

import unicodedata
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from hanpan.core.refusal import Refusal

LONGEST_NAME = 20

Level = Literal["random", "casual", "strong", "expert"]
Phrase = Literal["hello", "nice", "thanks", "sorry", "wow", "wait", "your_turn", "good_game"]
Stage = Literal["lobby", "playing", "over"]


def _plain_name(name: str) -> str:
    """Without control characters, and without the marks that turn text around."""
    kept = (
        letter for letter in name if letter == "\u200d" or unicodedata.category(letter) not in ("Cc", "Cf")
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_plain_name)]
"""May be empty: a page then names the seat in its reader's language, as it does a bot's."""
Token = Annotated[str, Field(min_length=22, max_length=128, pattern=r"^[\w-]+$")]
SeatNumber = Annotated[int, Field(ge=0, le=15)]
Options = dict[str, int | bool]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Settings(Message):
    """How a table runs, as opposed to the options of its game."""

    window_ms: int = Field(default=2000, ge=0, le=10_000)
    """How long a trick stays open for bombs after the last pass."""
    turn_seconds: int = Field(default=0, ge=0, le=600)
    """When it runs out a bot makes the move. 0 is no limit."""
    cover_seconds: int = Field(default=60, ge=0, le=3600)
    """How long the others wait for an offline player before a bot covers. 0 is until they ask."""
    pace: Literal["human", "quick", "instant"] = "human"
    """Of the bots and the dealer."""
    hints: bool = False


# From the page


class NewTable(Message):
    game: str
    players: int | None = None
    options: Options = {}
    settings: Settings = Settings()
    name: Name = ""
    bots: Level | None = None
    """Fill every other seat with such a bot, and start at once."""


class Hello(Message):
    type: Literal["hello"]
    token: Token


class Ping(Message):
    type: Literal["ping"]


class AskPreview(Message):
    type: Literal["preview"]
    id: int = Field(ge=0, le=2**53)
    cards: list[str] = Field(max_length=20)


class Say(Message):
    type: Literal["say"]
    phrase: Phrase


class Request(Message):
    key: str = Field(min_length=1, max_length=40, pattern=r"^[\w-]+$")


class MakeMove(Request):
    type: Literal["move"]
    seen: int = Field(ge=0)
    """The `seq` of the frame in which the move was chosen."""
    action: dict[str, Any]


class Sit(Request):
    """Take an empty or a bot's seat, or the first such, before the start. Also renames, at any time."""

    type: Literal["sit"]
    seat: SeatNumber | None = None
    name: Name = ""


class SetBot(Request):
    """The host puts a bot in a seat, changes its level, or with no level empties the seat."""

    type: Literal["set_bot"]
    seat: SeatNumber
    level: Level | None


class Configure(Request):
    """The host's, before the start."""

    type: Literal["configure"]
    players: int
    options: Options
    settings: Settings


class ForSeat(Request):
    """`remove` (a bot takes the seat once play has begun) and `hand_over` are the host's.

    `cover` lets a bot play for oneself, or for somebody who is offline.
    """

    type: Literal["remove", "hand_over", "cover"]
    seat: SeatNumber


class Plain(Request):
    """`shuffle` and `start` are the host's; `start` fills empty seats with bots.

    `back` takes one's seat back from a bot. `rematch` opens the next table, which every frame then
    names. `ticket` asks for a code with which another device can `Claim` one's seat.
    """

    type: Literal["leave", "shuffle", "start", "back", "rematch", "ticket"]


class Claim(Request):
    type: Literal["claim"]
    ticket: str = Field(max_length=40)


TableRequest = MakeMove | Sit | SetBot | Configure | ForSeat | Plain | Claim
FromPage = Annotated[Hello | Ping | AskPreview | Say | TableRequest, Field(discriminator="type")]


# From the server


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
    settings: dict[str, Any]
    """The fields of `Settings`."""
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
    """By team in Tichu and by seat in Parade; empty until a round has been scored."""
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


@dataclass(frozen=True, slots=True)
class Site:
    address: str | None
    """Where phones on the same network reach this server, if it listens beyond loopback."""


if __name__ == "__main__":
    from hanpan.server.schema import print_schema

    print_schema()
