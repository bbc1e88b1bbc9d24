"""What the whole table sees happen."""

from dataclasses import dataclass, field
from typing import Literal

from hanpan.core.game import Seat
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.scoring import RoundResult


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    kind: Literal["dealt"] = field(default="dealt", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat
    stake: int
    kind: Literal["called"] = field(default="called", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Ready:
    """The seat has declined Grand Tichu, or has laid its three cards face down."""

    seat: Seat
    kind: Literal["ready"] = field(default="ready", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Exchanged:
    leader: Seat
    kind: Literal["exchanged"] = field(default="exchanged", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    combination: Combination
    wish: int | None = None
    kind: Literal["played"] = field(default="played", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat
    kind: Literal["passed"] = field(default="passed", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class WishMet:
    seat: Seat
    rank: int
    kind: Literal["wish_met"] = field(default="wish_met", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: Seat
    place: int
    """1 for the first seat out."""
    kind: Literal["went_out"] = field(default="went_out", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class LeadPassed:
    """The Dog was led."""

    seat: Seat
    to: Seat
    kind: Literal["lead_passed"] = field(default="lead_passed", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class Collected:
    """`seat` won the trick and `to` has it. They differ when the Dragon won."""

    seat: Seat
    to: Seat
    points: int
    kind: Literal["collected"] = field(default="collected", init=False, repr=False)


@dataclass(frozen=True, slots=True)
class RoundEnded:
    result: RoundResult
    kind: Literal["round_ended"] = field(default="round_ended", init=False, repr=False)


TichuEvent = (
    Dealt
    | Called
    | Ready
    | Exchanged
    | Played
    | Passed
    | WishMet
    | WentOut
    | LeadPassed
    | Collected
    | RoundEnded
)
