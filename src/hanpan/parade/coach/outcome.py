"""What a Parade move does to the table. Points are as the collections would stand after it."""

from functools import cached_property
from itertools import combinations
from typing import Final, Self

from hanpan.parade import DECK, Card, Keep, ParadeView, Play, leavers, score
from hanpan.parade.rules.scoring import ColourScore, Score, majority
from hanpan.parade.rules.state import has_every_colour

KEPT: Final = 2
"""The cards of a hand that are scored at the end."""


def when_scored(view: ParadeView) -> str:
    """Where the look ahead ends: some turns later, or once the last round is certain, at the final score."""
    return "later" if view.last_turns is None and view.pile > 1 else "final"


class Outcome:
    def __init__(self, view: ParadeView, move: Play | Keep) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat = view, view.seat
        self.card = move.card if isinstance(move, Play) else None
        self.gained = move.cards if isinstance(move, Keep) else tuple(leavers(view.line, move.card))
        self.face = sum(card.value for card in self.gained)
        self.left = [card for card in view.hand if card != self.card]
        self.line = [card for card in (*view.line, self.card) if card and card not in self.gained]
        self.score = self._score_with(self.gained)
        self.total = self.score.totals[self.seat]
        self.added = self.total - view.score.totals[self.seat]
        collection = view.collections[self.seat] + self.gained
        self.sixth_colour = view.last_turns is None and has_every_colour(collection)
        self.when_scored = "final" if self.sixth_colour else when_scored(view)

    def _score_with(self, cards: tuple[Card, ...]) -> Score:
        collections = list(self.view.collections)
        collections[self.seat] += cards
        return score(collections, self.view.two_player_lead)

    @cached_property
    def best_pair(self) -> tuple[Card, ...]:
        """After a last turn, the cheapest two of the cards that are left."""
        return min(combinations(self.left, KEPT), key=self._total_with)

    @property
    def final_total(self) -> int:
        return self._total_with(self.best_pair)

    def _total_with(self, pair: tuple[Card, ...]) -> int:
        return self._score_with(self.gained + pair).totals[self.seat]

    def holds(self, colour: str) -> int:
        """How many cards of a colour the move gains, or leaves in a hand that is still to be played."""
        return sum(card.colour == colour for card in (*self.gained, *(self.left if self.card else ())))

    @property
    def ways_out(self) -> int:
        """How many of the cards that are left would take nothing from the line that this play leaves."""
        return sum(not leavers(self.line, card) for card in self.left)

    def _in_colour(self, colour: str) -> ColourScore:
        return next(each for each in self.score.colours if each.colour == colour)

    def in_play(self, colour: str) -> list[Card]:
        """After a play, the cards of that colour that nobody has collected."""
        return [card for card in (*self.unseen, *self.line, *self.left) if card.colour == colour]

    def is_sure_of(self, colour: str) -> bool:
        """Whether the seat keeps that majority even if one rival gets every card that it still can."""
        counts = self._in_colour(colour).counts
        unseen = sum(card.colour == colour for card in self.unseen)
        more = len(self.in_play(colour)) if self.card else min(unseen, KEPT)
        worst = [count if seat == self.seat else count + more for seat, count in enumerate(counts)]
        return self.seat in majority(worst, self.view.two_player_lead)

    @property
    def at_risk(self) -> int:
        """The face value of the cards gained, in the colours whose majority is not certain."""
        return sum(card.value for card in self.gained if not self.is_sure_of(card.colour))

    def comes_to_the_same(self, other: Self) -> bool:
        """Of two pairs to keep: they differ only in values that a certain majority makes worthless."""
        differing = set(self.gained) ^ set(other.gained)
        is_alike = sorted(card.colour for card in self.gained) == sorted(card.colour for card in other.gained)
        return not self.card and is_alike and all(self.is_sure_of(card.colour) for card in differing)

    @cached_property
    def unseen(self) -> list[Card]:
        view = self.view
        seen = {*view.hand, *view.line, *(card for cards in view.collections for card in cards)}
        return [card for card in DECK if card not in seen]
