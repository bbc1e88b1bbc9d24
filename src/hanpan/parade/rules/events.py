"""What the whole table sees happen."""

from dataclasses import dataclass, field
from typing import Literal

from hanpan.core.game import Seat
from hanpan.parade.rules.cards import Card


@dataclass(frozen=True, slots=True)
class Dealt:
    first: Seat
    line: tuple[Card, ...]
    kind: Literal["dealt"] = field(default="dealt", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    card: Card
    taken: tuple[Card, ...]
    drew: bool
    kind: Literal["played"] = field(default="played", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class LastRound:
    seat: Seat
    cause: Literal["six_colours", "pile_empty"]
    kind: Literal["last_round"] = field(default="last_round", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Ready:
    """The seat has chosen its two cards, face down."""

    seat: Seat
    kind: Literal["ready"] = field(default="ready", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Revealed:
    kept: tuple[tuple[Card, ...], ...]
    kind: Literal["revealed"] = field(default="revealed", init=False, repr=False)


ParadeEvent = Dealt | Played | LastRound | Ready | Revealed
