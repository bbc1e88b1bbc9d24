"""Who sits at a table and how it is played: all of a table but its moves. This is a stored format."""

import hashlib
from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from hanpan.table.messages import Level, Options, Settings

Player = str
"""The hash of a browser's secret token. The token itself is never stored."""

USUAL_LEVEL: Level = "strong"


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Chair(_Stored):
    """A person's if it has a `player`, a bot's if it has a `level`, and otherwise empty."""

    player: Player | None = None
    name: str = ""
    level: Level | None = None
    covered: Literal["offline", "asked"] | None = None
    """Why a bot is playing for the person. Cover for being offline ends when they reconnect."""
    ticket: str | None = None
    """The hash of the code that moves this seat to another device."""
    ticket_until: float = 0

    @property
    def bot_plays(self) -> bool:
        return bool(self.level or self.covered)


class Setup(_Stored):
    version: Literal[1] = 1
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
    occasion: dict[str, Any] | None = None

    def seat_of(self, player: Player) -> int | None:
        return next((seat for seat, holder in self.people() if holder == player), None)

    def people(self) -> Iterator[tuple[int, Player]]:
        return ((seat, chair.player) for seat, chair in enumerate(self.chairs) if chair.player)

    @property
    def solo(self) -> bool:
        return len(list(self.people())) == 1

    def with_chair(self, seat: int, chair: Chair) -> "Setup":
        return self.but(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))
