"""What one seat knows."""

from dataclasses import dataclass
from typing import Literal

from hanpan.core.game import Seat
from hanpan.parade.rules.cards import Card
from hanpan.parade.rules.events import ParadeEvent
from hanpan.parade.rules.options import ParadeOptions
from hanpan.parade.rules.scoring import Score

Phase = Literal["deal", "play", "keep", "over"]


@dataclass(frozen=True, slots=True)
class ParadeView(ParadeOptions):
    seat: Seat | None
    phase: Phase
    waiting: tuple[Seat, ...]
    hand: tuple[Card, ...]
    kept: tuple[Card, ...]
    """The seat's own last choice, once it is made."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    line: tuple[Card, ...]
    """Front first."""
    collections: tuple[tuple[Card, ...], ...]
    pile: int
    last_turns: int | None
    """In the last round, how many turns are still to be played."""
    score: Score
    """As the collections stand."""
    log: tuple[ParadeEvent, ...]
    winners: tuple[Seat, ...]

    @property
    def players(self) -> int:
        return len(self.collections)
