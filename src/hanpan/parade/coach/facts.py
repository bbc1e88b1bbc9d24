"""What holds for one Parade move and not for another. A fact's `card` is the other move's."""

from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

from hanpan.coach.findings import Phrase, reason
from hanpan.parade.bots.search import Later
from hanpan.parade.coach.outcome import Outcome
from hanpan.parade.rules.cards import COLOURS

Weighed: TypeAlias = tuple[float, Phrase]
"""A fact, after the points that it accounts for in the seat's score, or in its rivals' average."""

HIGH: Final = 6
LOW: Final = 2
LIKELIER: Final = 0.1
"""The least change in the chance of a majority that is worth a word."""
FEWEST_POINTS: Final = 0.4
"""Likewise for an average score."""
WORTH_A_CARD: Final = 5
"""In points: what stays in the hand cannot explain a dearer move."""


class Pair(NamedTuple):
    move: Outcome
    other: Outcome
    later: Later
    otherwise: Later

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in range(self.move.view.players) if seat != self.move.seat]

    @property
    def is_scored_alike(self) -> bool:
        """If only one move ends the game, a final score would be set beside one from the middle of it."""
        return self.move.when_scored == self.other.when_scored

    @property
    def price(self) -> int:
        """What the move adds to the seat's score beyond the other, as the collections stand."""
        if self.move.card and self.move.view.last_turns is not None:
            return self.move.final_total - self.other.final_total
        return self.move.total - self.other.total

    def next_turn(self, seat: int) -> tuple[float, float]:
        return self.later.next_turn[seat], self.otherwise.next_turn[seat]

    def colours(self, seat: int) -> Iterator[tuple[str, float, float, float]]:
        """Each colour, the seat's points in it after either move, and its gain in the majority's chance."""
        for at, colour in enumerate(COLOURS if self.is_scored_alike else ()):
            likelier = self.later.majority[seat][at] - self.otherwise.majority[seat][at]
            yield colour, self.later.points[seat][at], self.otherwise.points[seat][at], likelier


def _averages(points: float, instead: float) -> dict[str, float]:
    return {"points": round(points, 1) + 0.0, "instead": round(instead, 1) + 0.0}


def timing(pair: Pair) -> Iterator[Phrase]:
    move, other = pair.move, pair.other
    if move.view.pile <= 1:  # the last round begins in any case
        return
    if move.sixth_colour and not other.sixth_colour and move.score.winners == (move.seat,):
        yield reason("ends-ahead")
    if other.sixth_colour and not move.sixth_colour and move.seat not in other.score.winners:
        yield reason("avoids-sixth", card=other.card or "")


def own_score(pair: Pair) -> Iterator[Weighed]:
    move, other, saved = pair.move, pair.other, -pair.price
    if not other.card:
        if saved > 0:
            yield saved, reason("cheaper-pair", points=move.total, instead=other.total)
        elif saved == 0 and move.at_risk < other.at_risk and move.face < other.face:
            yield FEWEST_POINTS, reason("less-at-risk", points=move.face, instead=other.face)
    elif move.view.last_turns is not None:
        if saved > 0:
            totals = {"points": move.final_total, "instead": other.final_total}
            yield saved, reason("better-finish", card=other.card, **totals)
    else:
        if saved > 0 and move.gained:
            yield saved, reason("cheaper-card", card=other.card, points=move.total, instead=other.total)
        elif saved > 0:
            yield saved, reason("free-instead", card=other.card, points=other.added)
        points, instead = pair.next_turn(move.seat)
        if instead - points >= max(FEWEST_POINTS, -saved / 3) and points >= 0:
            kind = "shorter-line" if len(move.line) < len(other.line) else "easier-next-turn"
            yield instead - points, reason(kind, card=other.card, **_averages(points, instead))
    for colour, points, instead, likelier in pair.colours(move.seat):
        # Taking nothing explains itself better than a majority that comes of it.
        is_weighty = instead - points >= max(FEWEST_POINTS, saved + 1)
        if is_weighty and likelier >= LIKELIER and move.holds(colour) > other.holds(colour):
            yield instead - points, reason("holds-majority", colour=colour)


def rivals_scores(pair: Pair) -> Iterator[Weighed]:
    move, other, share = pair.move, pair.other, 1 / len(pair.rivals)
    for seat in pair.rivals:
        points, instead = pair.next_turn(seat)
        if other.card and points - instead >= FEWEST_POINTS and instead >= 0:
            averages = _averages(points, instead)
            yield share * (points - instead), reason("harder-line", seat=seat, card=other.card, **averages)
        colours = zip(pair.colours(seat), move.score.colours, other.score.colours, strict=False)
        for (colour, points, instead, likelier), after, otherwise in colours:
            if points - instead < FEWEST_POINTS or likelier > -LIKELIER:
                continue
            if seat in otherwise.majority and (cost := after.points[seat] - otherwise.points[seat]) > 1:
                yield share * (points - instead), reason("unseats", seat=seat, colour=colour, points=cost)
            else:
                yield share * (points - instead), reason("denies-majority", seat=seat, colour=colour)


def card_kept(pair: Pair) -> Iterator[Phrase]:
    """These bear on the chances without showing in the scores as yet."""
    move, other = pair.move, pair.other
    view, played, kept = move.view, move.card, other.card
    if not played or not kept:
        if move.comes_to_the_same(other):
            yield reason("same-anyway")
        return
    if view.last_turns is not None:
        if kept in move.best_pair and played not in other.best_pair and pair.price <= 0:
            yield reason("one-of-the-two", card=kept)
        return
    if pair.price > WORTH_A_CARD:
        return
    if view.pile <= 2 * view.players and kept.value + 2 <= played.value:
        yield reason("low-for-the-end", card=kept)
    if kept.value >= max(HIGH, played.value + 1):
        yield reason("keeps-way-out", card=kept, count=kept.value, instead=played.value)
    if kept.value <= LOW and kept.value + LOW <= played.value:
        yield reason("keeps-narrow", card=kept, colour=kept.colour, count=kept.value)
    if move.ways_out > other.ways_out:
        yield reason("more-ways-out", card=kept, count=move.ways_out, instead=other.ways_out)
    if len(move.gained) > len(other.gained) and 0 < move.added <= len(move.gained) < move.face:
        yield reason("takes-cheaply", points=move.added, face=move.face)


def own_colours(pair: Pair) -> Iterator[Weighed]:
    """Where the difference lies, if nothing says how it comes about."""
    for colour, points, instead, _ in pair.colours(pair.move.seat):
        if instead - points >= FEWEST_POINTS:
            yield instead - points, reason("less-in-colour", colour=colour, **_averages(points, instead))


def rivals_colours(pair: Pair) -> Iterator[Weighed]:
    for seat in pair.rivals:
        for colour, points, instead, _ in pair.colours(seat):
            if points - instead >= FEWEST_POINTS:
                fact = reason("more-in-colour", seat=seat, colour=colour, **_averages(points, instead))
                yield (points - instead) / len(pair.rivals), fact


def against(pair: Pair) -> Iterator[Phrase]:
    move, other = pair.move, pair.other
    if pair.price > 0:
        yield reason("costs-more-now" if move.view.last_turns is None else "ends-higher", points=pair.price)
    is_behind = move.seat not in move.score.winners
    if move.view.pile > 1 and move.sixth_colour and not other.sixth_colour and is_behind:
        yield reason("ends-behind")
