"""Who sits at a table and how it is played: all of a table but its moves. This is a stored format."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Final, Literal

from hanpan.core.bot import Calls
from hanpan.core.options import Options
from hanpan.core.spec import Level

Player = str
"""The hash of a browser's secret token. The token itself is never stored."""

Cover = Literal["offline", "asked", "asleep"]
Departure = Literal["left", "removed", "moved"]
Ending = Literal["given_up", "discarded"]
AskState = Literal["asked", "granted", "declined"]
StoodIn = Literal["clock", "cover"]
Stage = Literal["lobby", "playing", "over"]
Pace = Literal["slow", "human", "quick", "instant"]

PACE_FACTORS: Final[dict[Pace, float]] = {"slow": 1.8, "human": 1.0, "quick": 0.4, "instant": 0.0}


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def visitor_id(table_id: str, player: Player) -> str:
    """What a table's frames call a browser that has no seat. It means nothing at any other table."""
    return hashed(f"{table_id} {player}")[:12]


class Message:
    """A dataclass that may come from a page. A server checks it with Pydantic, which this configures."""

    __pydantic_config__: ClassVar = {"extra": "forbid", "strict": True}


@dataclass(frozen=True, kw_only=True)
class Settings(Message):
    """How a table runs, as opposed to the options of its game."""

    window_ms: int = field(default=2000, metadata={"ge": 0, "le": 10_000})
    """How long a trick stays open for bombs after the last pass."""
    turn_seconds: int = field(default=0, metadata={"ge": 0, "le": 600})
    """When it runs out a bot makes the move. 0 is no limit."""
    cover_seconds: int = field(default=60, metadata={"ge": 0, "le": 3600})
    """How long the others wait for an offline player before a bot covers. 0 is until they ask."""
    pace: Pace = "human"
    """Of the bots and the dealer."""
    hints: bool = False
    auto_pass: bool = False
    """For a person alone with bots, the table makes each pass that is their only move. Pages turn it on."""
    conventions: bool = True
    """Whether a bot on a person's team sends and reads the signals that people agree on."""
    calls: Calls = "usual"
    """How readily such a bot calls."""


@dataclass(frozen=True, kw_only=True)
class Chair:
    """A person's if it has a `player`, a bot's if it has a `level`, and otherwise empty."""

    player: Player | None = None
    name: str = ""
    level: Level | None = None
    own_bot: str | None = None
    """The name under which the server's command line offers this bot. Where it fails, `level` moves."""
    covered: Cover | None = None
    """Why a bot is playing for the person. Unless they asked for it, it ends when they reconnect."""
    ticket: str | None = None
    """The hash of the code that moves this seat to another device."""
    ticket_until: float = 0
    number: int = 0
    """Picks the made-up name of a bot or of a nameless person. 0 until chairs first change places."""

    @cached_property
    def bot_plays(self) -> bool:
        return bool(self.level or self.covered)


@dataclass(frozen=True, kw_only=True)
class Former:
    """A browser that had a seat here, and has none now."""

    player: Player
    name: str
    seat: int | None
    """None if it was before the start."""
    deal: int
    """The last deal in which it saw that seat's hand."""
    why: Departure


@dataclass(frozen=True, kw_only=True)
class Ask:
    """Somebody asks for the seat of `holder`, whom they say they are, or else for `seat`."""

    player: Player
    name: str
    holder: Player | None = None
    seat: int | None = None
    state: AskState = "asked"
    at: float
    """When it came into that state."""
    deal: int = 0
    """The deal during which it was granted."""
    agreed: tuple[Player, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ClubTable:
    """The table of a club's seating that is played here."""

    log: str
    """The server's id for the club. Never shown."""
    id: str
    """The id by which the club's phones know it."""
    name: str
    table: str
    number: int
    day: str
    members: tuple[str, ...]
    """By seat, as are their `names`."""
    names: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Setup:
    version: Literal[2] = 2
    """Version 1 lacks only fields that have defaults."""
    game: str
    options: Options
    settings: Settings
    chairs: tuple[Chair, ...]
    host: Player
    started: bool = False
    removed: tuple[Player, ...] = ()
    rematch: str | None = None
    last_round: int | None = None
    """A prepared table may end after this round, whatever the score."""
    seed: str | None = None
    """Makes the bots' choices repeatable. Never shown."""
    weights: str = ""
    """The bots' when the table was made, if known. A set's table drops them if they change in mid-deal."""
    occasion: dict[str, Any] | None = None
    """Why a prepared table exists, such as a daily deal."""
    former: tuple[Former, ...] = ()
    asks: tuple[Ask, ...] = ()
    listed: bool = False
    """The home page offers its lobby to everybody."""
    ended: Ending | None = None
    """By its only person. A game that is given up is over; one that is discarded is just left off lists."""
    taken_back: int = 0
    """How many times a move has been taken back. Once is enough to make the game practice."""
    skipped: int = 0
    """The deal whose rest is played with no pauses, since its only person is out."""
    club: ClubTable | None = None
    """Until the start, each seat is then kept for one member, and the game is the club's to choose."""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Setup":
        nested: dict[str, Any] = {
            "settings": Settings(**stored["settings"]),
            "chairs": tuple(Chair(**chair) for chair in stored["chairs"]),
            "removed": tuple(stored["removed"]),
            "former": tuple(Former(**former) for former in stored.get("former", ())),
            "asks": tuple(Ask(**ask | {"agreed": tuple(ask["agreed"])}) for ask in stored.get("asks", ())),
            "version": 2,
        }
        if club := stored.get("club"):
            nested["club"] = ClubTable(**club | {name: tuple(club[name]) for name in ("members", "names")})
        return cls(**stored | nested)

    def seat_of(self, player: Player) -> int | None:
        return self._seats.get(player)

    @cached_property
    def _seats(self) -> dict[Player, int]:
        return {player: seat for seat, player in self.people}

    def former_of(self, player: Player) -> Former | None:
        return next((former for former in self.former if former.player == player), None)

    @cached_property
    def people(self) -> tuple[tuple[int, Player], ...]:
        return tuple((seat, chair.player) for seat, chair in enumerate(self.chairs) if chair.player)

    @property
    def solo(self) -> bool:
        return len(self._seats) == 1

    @cached_property
    def playing_alone(self) -> int | None:
        """The seat of the only person, unless a bot is covering for them."""
        return next((seat for seat, _ in self.people if self.solo and not self.chairs[seat].bot_plays), None)

    @property
    def is_compared(self) -> bool:
        """Whether its result is held against others', as a deal of a set is."""
        return (self.occasion or {}).get("kind") == "deal"

    def with_chair(self, seat: int, chair: Chair) -> "Setup":
        """The chair takes the number of the one that it replaces."""
        chair = replace(chair, number=self.chairs[seat].number)
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))
