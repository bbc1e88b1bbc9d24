"""A round's points, and when a match is won. Team 0 is seats 0 and 2."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.options import DOUBLE_WIN, TichuOptions

TICHU_STAKE: Final = 100
GRAND_STAKE: Final = 200

Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class LastSeat:
    """What the seat that was left with cards had to give up."""

    seat: Seat
    hand_points: int
    hand_to: Seat
    trick_points: int
    tricks_to: Seat


@dataclass(frozen=True, slots=True)
class RoundResult:
    points: Pair
    card_points: Pair
    """For a double win, its worth to 0."""
    calls: tuple[int, ...]
    """Each seat's stake."""
    out: tuple[Seat, ...]
    """The seats that went out, in order."""
    double_win: bool
    last: LastSeat | None


def round_points(card_points: Sequence[int], calls: Sequence[int], first: Seat | None) -> Pair:
    """A call wins its stake only if the caller personally went out first."""
    points = list(card_points)
    for seat, stake in enumerate(calls):
        points[seat % 2] += stake if seat == first else -stake
    return points[0], points[1]


def check_score(card_points: Sequence[int], calls: Sequence[int], first: Seat | None) -> Refusal | None:
    """Why no round can have ended like this."""
    if first is not None and first not in range(4):
        return refuse("no_such_seat", seat=first)
    if any(stake not in (0, TICHU_STAKE, GRAND_STAKE) for stake in calls):
        return refuse("bad_stake")
    could_be_first = calls
    if sorted(card_points) == [0, DOUBLE_WIN]:
        could_be_first = calls[card_points.index(DOUBLE_WIN) :: 2]  # the losers' calls are lost anyway
        if first is not None and card_points[first % 2] != DOUBLE_WIN:
            return refuse("double_win_not_first")
    elif sum(card_points) != 100:
        return refuse("points_not_100", total=sum(card_points))
    elif not -25 <= card_points[0] <= 125:
        return refuse("points_out_of_range")
    elif card_points[0] % 5:
        return refuse("points_not_fives")
    if any(could_be_first) and first is None:
        return refuse("first_needed")
    return None


def check_calls(calls: Sequence[int], options: TichuOptions) -> Refusal | None:
    """Why these calls cannot have been made at a table with these options."""
    if not options.grand_tichu and GRAND_STAKE in calls:
        return refuse("no_grand_here")
    if options.one_call_per_team and (all(calls[0::2]) or all(calls[1::2])):
        return refuse("two_calls_in_team")
    return None


def winning_team(totals: Pair, target: int) -> int | None:
    if max(totals) < target or totals[0] == totals[1]:
        return None
    return totals.index(max(totals))
