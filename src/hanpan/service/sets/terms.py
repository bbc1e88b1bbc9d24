"""What a set is: its cards, its seat, its bots and its conditions."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta, timezone
from random import Random
from typing import Any, Final, Literal

from hanpan.core.bot import Calls
from hanpan.core.fields import Fields
from hanpan.core.game import DEALER
from hanpan.core.options import Options
from hanpan.core.record import Move, Record, read_move, write_move
from hanpan.core.spec import GameSpec, Level
from hanpan.games import spec_named
from hanpan.table.setup import Chair, Message, Pace, Player, Settings, hashed

MOST_DEALS: Final = 12
LONGEST_TITLE: Final = 40
UTC_MINUTES: Final = {"ge": -720, "le": 840}

SetKind = Literal["set", "challenge", "daily", "weekly"]


@dataclass(frozen=True, kw_only=True)
class Terms(Message):
    """This is a stored format, in a database and in a link. It leads to every card, so no page is sent it."""

    version: Literal[2]
    kind: SetKind = "set"
    title: str = field(default="", metadata={"max_length": LONGEST_TITLE})
    game: str
    options: Options
    levels: tuple[Level, ...]
    """By seat. The player's own seat has the level that makes par."""
    seat: int = field(default=0, metadata={"ge": 0})
    weights: str
    """Those of the host that made the set. Empty for a set of version 1."""
    hints: bool = False
    conventions: bool = True
    calls: Calls = "usual"
    seed: str
    """Of the bots, and of the cards unless they are `dealt`."""
    deals: int = field(default=1, metadata={"ge": 1, "le": MOST_DEALS})
    dealt: dict[str, Any] | None = None
    """The only deal, as in a record."""
    day: str | None = None
    """The first day of a daily or a weekly set."""
    utc_minutes: int | None = field(default=None, metadata=UTC_MINUTES)
    """Where its days begin. Without it, they are the host's."""

    @property
    def spec(self) -> GameSpec:
        return spec_named(self.game)

    def seed_of(self, deal: int) -> str:
        """Deals count from 1."""
        return self.seed if deal == 1 else f"{self.seed} {deal}"

    def cards(self, deal: int) -> Record:
        """A record that holds only the deal."""
        game = self.spec.game
        state = game.start_from(len(self.levels), self.options)
        if self.dealt:
            move = read_move(game, Fields(self.dealt | {"seat": "dealer"}))
        else:
            move = Move(DEALER, game.dealer_move(state, Random(f"{self.seed} cards {deal}")))
        return Record(game, state.players, state.options, [move])

    def chairs(self, own: Chair) -> tuple[Chair, ...]:
        return tuple(own if seat == self.seat else Chair(level=it) for seat, it in enumerate(self.levels))

    def settings(self, pace: Pace) -> Settings:
        return Settings(pace=pace, hints=self.hints, conventions=self.conventions, calls=self.calls)

    def table_of(self, id: str, deal: int, player: Player) -> str:
        """It follows from the player, so each has one attempt. The seed keeps it from being guessed."""
        return hashed(f"{id} {self.seed_of(deal)} {player}")[:16]

    def present_day(self) -> date:
        """The first day of the daily or weekly set that is being played now."""
        zone = None if self.utc_minutes is None else timezone(timedelta(minutes=self.utc_minutes))
        today = datetime.now(UTC).astimezone(zone).date()
        return today - timedelta(today.weekday() if self.kind == "weekly" else 0)

    @property
    def closed(self) -> bool:
        return self.day is not None and self.day < self.present_day().isoformat()

    def for_week(self, day: str) -> "Terms":
        return replace(self, seed=hashed(f"{self.seed} {day}")[:32], day=day, weights=self.spec.weights())


def written_deal(move: Move) -> dict[str, Any]:
    return {name: value for name, value in write_move(DEALER, move.action).items() if name != "seat"}
