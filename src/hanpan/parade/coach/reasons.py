"""Why one Parade move rather than another. Points are as the collections would stand after the move."""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.parade import DECK, Card, Keep, ParadeView, Play, leavers, score
from hanpan.parade.rules.state import has_every_colour


class Outcome:
    """What a move does to the table."""

    def __init__(self, view: ParadeView, move: Play | Keep) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat = view, view.seat
        self.card = move.card if isinstance(move, Play) else None
        self.gained = move.cards if isinstance(move, Keep) else tuple(leavers(view.line, move.card))
        self.left = [card for card in view.hand if card != self.card]
        collections = list(view.collections)
        collections[self.seat] += self.gained
        self.colours = {card.colour for card in collections[self.seat]}
        self.score = score(collections, view.two_player_lead)
        self.added = self.score.totals[self.seat] - view.score.totals[self.seat]
        self.sixth_colour = view.last_turns is None and has_every_colour(collections[self.seat])

    @cached_property
    def free_answers(self) -> int:
        """How many unseen cards would take nothing from the line that this play leaves."""
        view = self.view
        line = [card for card in (*view.line, self.card) if card and card not in self.gained]
        seen = {*view.hand, *view.line, *(card for cards in view.collections for card in cards)}
        return sum(not leavers(line, card) for card in DECK if card not in seen)


Contrast = Callable[[Outcome, Outcome], Phrase | None]


def _is_notable(points: int, move: Outcome, other: Outcome) -> bool:
    """Whether so many points are worth a mention, beside the difference in the seat's own score."""
    return points >= max(4, (other.added - move.added) / 2)


def wins_a_majority(move: Outcome, other: Outcome) -> Phrase | None:
    seat, found = move.seat, []
    for before, after, instead in zip(
        move.view.score.colours, move.score.colours, other.score.colours, strict=True
    ):
        saved = after.face_points[seat] - after.points[seat]
        if (
            seat in after.majority
            and seat not in before.majority + instead.majority
            and _is_notable(saved, move, other)
        ):
            points, face = after.points[seat], after.face_points[seat]
            found.append((saved, reason("majority", colour=after.colour, points=points, instead=face)))
    return max(found, key=lambda each: each[0])[1] if found else None


def takes_a_majority_away(move: Outcome, other: Outcome) -> Phrase | None:
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        for rival in instead.majority:
            cost = after.points[rival] - instead.points[rival]
            if rival != move.seat and _is_notable(cost, move, other):
                return reason("breaks-majority", seat=rival, colour=after.colour, points=cost)
    return None


def times_the_end(move: Outcome, other: Outcome) -> Phrase | None:
    if move.sixth_colour and not other.sixth_colour and move.score.winners == (move.seat,):
        return reason("ends-ahead")
    if other.sixth_colour and not move.sixth_colour and move.seat not in other.score.winners:
        return reason("avoids-sixth", place=other.score.places[move.seat])
    return None


def costs_less(move: Outcome, other: Outcome) -> Phrase | None:
    if move.added >= other.added:
        return None
    if move.added < 0:
        points, instead = (each.score.totals[move.seat] for each in (move, other))
        return reason("lowers-score", points=points, instead=instead)
    if not move.gained:
        return reason("takes-nothing-instead", instead=other.added)
    return reason("costs-less", points=move.added, instead=other.added)


def keeps_low_cards(move: Outcome, other: Outcome) -> Phrase | None:
    if move.card is None or move.view.last_turns is None:
        return None
    low, instead = (sum(sorted(card.value for card in each.left)[:2]) for each in (move, other))
    return reason("keeps-low", points=low, instead=instead) if low < instead else None


def builds_a_lead(move: Outcome, other: Outcome) -> Phrase | None:
    seat = move.seat
    for after, instead in zip(move.score.colours, other.score.colours, strict=True):
        if seat in after.majority and after.counts[seat] > max(instead.counts[seat], 1):
            return reason("builds-majority", colour=after.colour, count=after.counts[seat])
    return None


def keeps_a_way_out(move: Outcome, other: Outcome) -> Phrase | None:
    kept: Card | None = other.card
    if not move.card or not kept or move.view.last_turns is not None or move.card.value == kept.value:
        return None
    if kept.value == 0:
        return reason("keeps-zero", card=kept)
    if kept.value >= 7 and kept.value >= move.card.value + 2:
        return reason("keeps-high", card=kept, count=kept.value)
    return None


def squeezes_the_next(move: Outcome, other: Outcome) -> Phrase | None:
    if move.card is None or move.view.last_turns == 1 or move.free_answers + 3 > other.free_answers:
        return None
    seat = (move.seat + 1) % move.view.players
    return reason("squeezes", seat=seat, count=move.free_answers, instead=other.free_answers)


def takes_fewer_colours(move: Outcome, other: Outcome) -> Phrase | None:
    few, more = len(move.colours), len(other.colours)
    return reason("fewer-colours", count=few, instead=more) if 0 < few < more else None


CONTRASTS: Final[tuple[Contrast, ...]] = (
    times_the_end,
    wins_a_majority,
    takes_a_majority_away,
    costs_less,
    keeps_low_cards,
    builds_a_lead,
    keeps_a_way_out,
    squeezes_the_next,
    takes_fewer_colours,
)
"""The weightiest first. Each states something that holds for the first move and not for the second."""


def contrast(move: Outcome, other: Outcome) -> Phrase | None:
    return next(filter(None, (test(move, other) for test in CONTRASTS)), None)


def plain_fact(move: Outcome) -> Phrase:
    if not move.gained:
        return reason("takes-nothing")
    return reason("score-after", count=len(move.gained), points=move.score.totals[move.seat])
