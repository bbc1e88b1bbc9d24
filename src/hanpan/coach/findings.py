"""What the coach has to say. Pages and the command put it into words, each in its reader's language."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from hanpan.core.words import say

Mark = Literal["best", "equal", "worse", "mistake"]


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
class Reason:
    """For the better of two moves. A move that has no alternative has only a `fact`."""

    aim: Phrase | None
    """What `numbers` says, without the numbers. It and the fact make one plain sentence."""
    numbers: tuple[Phrase, ...]
    """What differs most between the two moves' endings."""
    fact: Phrase | None
    admissions: tuple[Phrase, ...] = ()
    """What speaks against the move."""

    @property
    def in_full(self) -> tuple[Phrase, ...]:
        return tuple(filter(None, (*self.numbers, self.fact, *self.admissions)))


@dataclass(frozen=True, slots=True)
class Figures:
    value: float
    cost: float
    """The gap to the best move."""
    noise: float
    """The standard error of `cost`."""
    worlds: int
    others: tuple[float, ...]
    """One for each of the board's headings."""


@dataclass(frozen=True, slots=True)
class RatedMove:
    move: ShownMove
    mark: Mark | None
    """None while the figures may still change."""
    figures: Figures | None
    played: bool = False


@dataclass(frozen=True, slots=True)
class Comparison:
    move: RatedMove
    other: RatedMove | None
    lead: float | None
    """Of `move` over `other`. None if they cannot be told apart."""
    reason: Reason


@dataclass(frozen=True, slots=True)
class Heading:
    name: Phrase
    is_chance: bool


@dataclass(frozen=True, slots=True)
class UnseenCards:
    cards: tuple[str, ...]
    chances: tuple[float, ...]
    """For each seat, of holding at least one of them."""


@dataclass(frozen=True, slots=True)
class Unseen:
    seats: tuple[int, ...]
    rows: tuple[UnseenCards, ...]


@dataclass(frozen=True, slots=True)
class Board:
    scene: Scene
    headings: tuple[Heading, ...]
    moves: tuple[RatedMove, ...]
    """The best first."""
    comparison: Comparison | None
    """None until its figures are final."""
    groups: tuple[tuple[str, ...], ...]
    """The hand as it can be played. At an exchange, what the best one keeps."""
    unseen: Unseen | None
    done: bool
    assumed: tuple[Phrase, ...] = ()
    """In a typed position, each default that was taken."""
    names: tuple[Phrase, ...] = ()
    """In a typed position, what each seat is called."""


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
    """A stable name, said by the message `mistake-KIND`. A good find has none."""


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
    is_choice: bool = True


@dataclass(frozen=True, slots=True)
class TurningPoint:
    decision: Decision
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    seq: int
    played: ShownMove
    expected: float
    """After the move: the team's lead at the end of the round in Tichu, winning chances in Parade."""
    mark: Mark | None
    """None if a bot made it in the person's seat."""
    cost: float
    """0 unless it can be told apart from the best."""


@dataclass(frozen=True, slots=True)
class RoundReview:
    round: int
    moves: tuple[ReviewedMove, ...]
    """Those that the seat had a choice of."""
    outcome: float
    """What came of the round, on the scale of the moves' `expected`."""
    result: int
    """The team's lead in this round, or the seat's points."""
    turning_points: tuple[TurningPoint, ...]
    by_bot: int
    """How many moves a bot made in the person's seat."""
    lost: float
    """The sum of the mistakes' costs."""
    accuracy: int | None
    """In percent. None if the person made no choice."""
