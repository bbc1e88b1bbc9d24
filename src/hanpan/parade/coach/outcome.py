"""What a Parade move does to the table. Points are as the collections would stand after it."""

from functools import cached_property
from itertools import combinations
from math import comb

from hanpan.parade import DECK, Card, Keep, ParadeView, Play, leavers, score
from hanpan.parade.rules.scoring import Score
from hanpan.parade.rules.state import HAND_SIZE, has_every_colour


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

    def _score_with(self, cards: tuple[Card, ...]) -> Score:
        collections = list(self.view.collections)
        collections[self.seat] += cards
        return score(collections, self.view.two_player_lead)

    @cached_property
    def final_total(self) -> int:
        """After a last turn, with the cheapest two of the cards that are left."""
        pairs = combinations(self.left, 2)
        return min(self._score_with(self.gained + pair).totals[self.seat] for pair in pairs)

    @property
    def ways_out(self) -> int:
        """How many of the cards that are left would take nothing from the line that this play leaves."""
        return sum(not leavers(self.line, card) for card in self.left)

    @property
    def next_cost(self) -> int:
        """The least that one of those cards would take from that line, by face value."""
        return min(sum(taken.value for taken in leavers(self.line, card)) for card in self.left)

    def lead_in(self, colour: str) -> tuple[int, int] | None:
        """In a colour whose majority the seat has: by how many cards, and how many points that saves."""
        [each] = (each for each in self.score.colours if each.colour == colour)
        seat, counts = self.seat, each.counts
        if seat not in each.majority:
            return None
        return counts[seat] - max(counts[:seat] + counts[seat + 1 :]), each.face_points[seat] - counts[seat]

    @cached_property
    def squeeze(self) -> int:
        """In percent, the chance that five of the unseen cards would all take something from that line."""
        view = self.view
        seen = {*view.hand, *view.line, *(card for cards in view.collections for card in cards)}
        unseen = [card for card in DECK if card not in seen]
        costly = sum(bool(leavers(self.line, card)) for card in unseen)
        return round(100 * comb(costly, HAND_SIZE) / max(comb(len(unseen), HAND_SIZE), 1))
