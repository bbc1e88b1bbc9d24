"""What the coach has to say. Pages and the command put it into words, each in its reader's language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from hanpan.core.words import say


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message of `reasons.ftl`. A `seat` among its params is said as that seat's `name`."""

    id: str
    params: dict[str, str | int | float] = field(default_factory=dict)

    def spoken(self, lang: str, names: Sequence[str]) -> str:
        named = {"name": names[int(self.params["seat"])]} if "seat" in self.params else {}
        return say(lang, self.id, **self.params, **named)


def reason(kind: str, /, **params: str | float) -> Phrase:
    return Phrase(f"why-{kind}", params)


@dataclass(frozen=True, slots=True)
class ShownMove:
    action: dict[str, Any]
    """As in a record. `{"do": "wait"}` holds back a call or a bomb."""
    name: Phrase
    cards: tuple[str, ...]
    to: tuple[int, ...]
    """In an exchange, the seat that gets each card."""


@dataclass(frozen=True, slots=True)
class Scene:
    """Enough of a position to recognise it."""

    caption: Phrase
    hand: tuple[str, ...]
    table: tuple[str, ...]
    """The play to beat, or the line."""
    notes: tuple[Phrase, ...]
    """Calls, an open wish, and what the others hold."""


@dataclass(frozen=True, slots=True)
class Hint:
    move: ShownMove
    why: tuple[Phrase, ...]
    """One or two reasons for `move` rather than `instead_of`."""
    first_chance: int | None
    """In percent, while the seat may call."""
    instead_of: ShownMove | None = None
    """The natural alternative. A move that is the only one has none."""
    close: bool = False
    """The alternative is about as good."""
    plan: tuple[tuple[str, ...], ...] = ()
    """The cards that are left after the move, grouped as they can be played."""


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: Literal["mistake", "good"]
    other: ShownMove
    """The better move, or the obvious one that a good find beats."""
    difference: float
    noise: float
    """The standard error of `difference`."""
    why: tuple[Phrase, ...]
    """In favour of whichever of the two moves is better."""
    mistake_kind: str | None = None
    """A stable name, said by the message `mistake-KIND`. A good find has none, nor has an older review."""


@dataclass(frozen=True, slots=True)
class Decision:
    seq: int
    """How many moves had been made before it."""
    scene: Scene
    played: ShownMove


@dataclass(frozen=True, slots=True)
class Position:
    decision: Decision
    view: Any
    by_bot: bool = False
    """A bot made the move in the person's seat."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    decision: Decision
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Forecast:
    seq: int
    expected: float
    """After the move: the team's lead at the end of the round in Tichu, winning chances in Parade."""


@dataclass(frozen=True, slots=True)
class RoundReview:
    round: int
    forecasts: tuple[Forecast, ...]
    """One for each move that the seat had a choice of."""
    outcome: float
    """What came of the round, on the scale of the forecasts."""
    result: int
    """The team's lead in this round, or the seat's points."""
    turning_points: tuple[TurningPoint, ...]
    by_bot: int = 0
    """How many of the moves a bot made in the person's seat. None of them is a turning point."""
    lost: float | None = None
    """The sum of all the round's mistakes, also of those that are no turning point. Older reviews lack it."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why a move was made."""

    why: tuple[Phrase, ...]
    instead_of: ShownMove | None
    """The move that the reason compares it with."""
    regret: Verdict | None
    """If it was a mistake. There is then no reason in its favour."""
