"""Majorities, scores and the winner."""

from collections.abc import Sequence
from dataclasses import dataclass

from hanpan.core.game import Seat
from hanpan.parade.rules.cards import COLOURS, Card


@dataclass(frozen=True, slots=True)
class ColourScore:
    """Tuples are by seat."""

    colour: str
    counts: tuple[int, ...]
    face_points: tuple[int, ...]
    majority: tuple[Seat, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Score:
    colours: tuple[ColourScore, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]
    """1 for the best. Points decide, then the fewest cards; seats equal in both share a place."""

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def majority(counts: Sequence[int], two_player_lead: bool) -> tuple[Seat, ...]:
    most = max(counts)
    if most == 0 or (two_player_lead and len(counts) == 2 and most - min(counts) < 2):
        return ()
    return tuple(seat for seat, count in enumerate(counts) if count == most)


def score(collections: Sequence[Sequence[Card]], two_player_lead: bool = True) -> Score:
    colours = tuple(_score_colour(colour, collections, two_player_lead) for colour in COLOURS)
    totals = tuple(map(sum, zip(*(colour.points for colour in colours), strict=True)))
    marks = list(zip(totals, map(len, collections), strict=True))
    return Score(colours, totals, tuple(1 + sum(other < mark for other in marks) for mark in marks))


def _score_colour(colour: str, collections: Sequence[Sequence[Card]], two_player_lead: bool) -> ColourScore:
    values = [[card.value for card in cards if card.colour == colour] for cards in collections]
    counts, face_points = tuple(map(len, values)), tuple(map(sum, values))
    leaders = majority(counts, two_player_lead)
    points = tuple(counts[seat] if seat in leaders else face for seat, face in enumerate(face_points))
    return ColourScore(colour, counts, face_points, leaders, points)
