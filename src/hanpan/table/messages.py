"""What a page may ask of a table.

A page says `Hello`, and then gets a `Frame`, and an `Update` after every change. A request with a `key` is
answered by `Done` or `Refused`, after the frame that it caused. It may be sent again with the same key,
and still applies once. Each field's `metadata` gives the limits that a server checks.
"""

import unicodedata
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from hanpan.core.options import Options
from hanpan.core.spec import Level
from hanpan.table.setup import Message, Pace, Settings

LONGEST_NAME: Final = 20
_SEAT: Final = {"ge": 0, "le": 15}

Phrase = Literal["hello", "nice", "thanks", "sorry", "wow", "wait", "your_turn", "good_game"]


def plain_name(name: str) -> str:
    """Without control characters, and without the marks that reverse the direction of text."""
    kept = (
        letter for letter in name if letter == "\u200d" or unicodedata.category(letter) not in ("Cc", "Cf")
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


@dataclass(frozen=True, kw_only=True)
class Named(Message):
    name: str = field(default="", metadata={"max_length": LONGEST_NAME})
    """May be empty: a page then names the seat in its reader's language, as it does a bot's."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_name(self.name))


@dataclass(frozen=True, kw_only=True)
class NewTable(Named):
    game: str
    players: int | None = None
    options: Options = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    bots: Level | None = None
    """Fill every other seat with such a bot, and start at once."""


@dataclass(frozen=True, kw_only=True)
class Hello(Message):
    type: Literal["hello"]
    token: str = field(metadata={"min_length": 22, "max_length": 128, "pattern": r"^[\w-]+$"})


@dataclass(frozen=True, kw_only=True)
class Ping(Message):
    type: Literal["ping"]


@dataclass(frozen=True, kw_only=True)
class AskPreview(Message):
    type: Literal["preview"]
    id: int = field(metadata={"ge": 0, "le": 2**53})
    cards: list[str] = field(metadata={"max_length": 20})


@dataclass(frozen=True, kw_only=True)
class Say(Message):
    type: Literal["say"]
    phrase: Phrase


@dataclass(frozen=True, kw_only=True)
class Request(Message):
    key: str = field(metadata={"min_length": 1, "max_length": 40, "pattern": r"^[\w-]+$"})


@dataclass(frozen=True, kw_only=True)
class MakeMove(Request):
    type: Literal["move"]
    seen: int = field(metadata={"ge": 0})
    """The `seq` of the frame in which the move was chosen."""
    action: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Sit(Request, Named):
    """Take an empty or a bot's seat, or the first such, before the start. Also renames, until the end."""

    type: Literal["sit"]
    seat: int | None = field(default=None, metadata=_SEAT)


@dataclass(frozen=True, kw_only=True)
class AskSeat(Request, Named):
    """Ask the table for a bot's seat, or the first such. Asking for a person's says that one is they."""

    type: Literal["ask_seat"]
    seat: int | None = field(default=None, metadata=_SEAT)


@dataclass(frozen=True, kw_only=True)
class AnswerAsk(Request):
    type: Literal["let_in", "decline"]
    visitor: str = field(metadata={"max_length": 40})


@dataclass(frozen=True, kw_only=True)
class ListTable(Request):
    """The host's, before the start: whether the home page offers this table."""

    type: Literal["list"]
    listed: bool


@dataclass(frozen=True, kw_only=True)
class SetBot(Request):
    """The host puts a bot in a seat, changes its level, or with no level empties the seat."""

    type: Literal["set_bot"]
    seat: int = field(metadata=_SEAT)
    level: Level | None
    own_bot: str | None = field(default=None, metadata={"max_length": LONGEST_NAME})
    """One of those that the server offers, with `level` to move where it fails."""


@dataclass(frozen=True, kw_only=True)
class Configure(Request):
    """The host's, before the start."""

    type: Literal["configure"]
    players: int
    options: Options
    settings: Settings


@dataclass(frozen=True, kw_only=True)
class SetPace(Request):
    """The host's, also during play. What is left out stays as it is."""

    type: Literal["pace"]
    pace: Pace | None = None
    auto_pass: bool | None = None


@dataclass(frozen=True, kw_only=True)
class WhenAlone(Request):
    """Alone with bots, a person may `take_back` their last move, and once out `skip` to the score."""

    type: Literal["take_back", "skip"]


@dataclass(frozen=True, kw_only=True)
class ForSeat(Request):
    """`remove` (a bot takes the seat once play has begun) and `hand_over` are the host's.

    `cover` lets a bot play for oneself, or for somebody who is offline.
    """

    type: Literal["remove", "hand_over", "cover"]
    seat: int = field(metadata=_SEAT)


@dataclass(frozen=True, kw_only=True)
class Plain(Request):
    """`shuffle` and `start` are the host's; `start` fills empty seats with bots.

    `back` takes one's seat back from a bot. `rematch` opens the next table, which every frame then
    names. `ticket` asks for a code with which another device can `Claim` one's seat. `withdraw` ends one's
    `AskSeat`. A table's only person may `give_up` a match, which ends it as it stands, or `discard` a
    game, which `back` undoes.
    """

    type: Literal["leave", "shuffle", "start", "back", "rematch", "ticket", "withdraw", "give_up", "discard"]


@dataclass(frozen=True, kw_only=True)
class Claim(Request):
    type: Literal["claim"]
    ticket: str = field(metadata={"max_length": 40})


TableRequest = (
    MakeMove
    | Sit
    | AskSeat
    | AnswerAsk
    | ListTable
    | SetBot
    | Configure
    | SetPace
    | WhenAlone
    | ForSeat
    | Plain
    | Claim
)
FromPage = Hello | Ping | AskPreview | Say | TableRequest
