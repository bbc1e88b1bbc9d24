"""Plain facts of a Tichu position, worked out by the rules from one seat's view."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from hanpan.core.game import Seat
from hanpan.tichu import DECK, DOG, DRAGON, Card, Combination, Exchange, Play, TichuAction, TichuView
from hanpan.tichu.rules.moves import plays
from hanpan.tichu.rules.trick import read

Hand = tuple[Card, ...]


class Position:
    def __init__(self, view: TichuView) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat = view, view.seat
        self.others = tuple((self.seat + step) % 4 for step in (1, 2, 3))
        self.next, self.partner, self.previous = self.others
        self.opponents = tuple(seat for seat in (self.next, self.previous) if view.counts[seat])
        """Those who still hold cards."""
        self.owner = view.trick[-1].seat if view.trick else None

    def calling(self, seat: Seat) -> bool:
        """Whether the seat has a call that can still be made."""
        return bool(self.view.calls[seat]) and not self.view.out

    def reading(self, play: Play) -> Combination:
        combination = read(play, self.view.top)
        assert isinstance(combination, Combination)
        return combination

    def after(self, option: TichuAction | None) -> Hand:
        return _without(self.view.hand, spent(option))

    @cached_property
    def unseen(self) -> Hand:
        """The cards that are neither in this hand nor played."""
        view = self.view
        return _without(DECK, {*view.hand, *view.played, *(card for cards in view.taken for card in cards)})

    def answers_to(self, play: Combination) -> list[Combination]:
        """What the unseen cards could beat it with, were they all in one hand."""
        return plays(self.unseen, play)


def spent(option: TichuAction | None) -> Hand:
    return option.cards if isinstance(option, Play | Exchange) else ()


def described(play: Combination) -> dict[str, str | int | float]:
    """The params of the catalogues' `COMBINATION`."""
    return {"kind": play.kind, "rank": play.rank, "size": len(play.cards)}


@lru_cache(maxsize=1 << 14)
def plays_needed(hand: Hand) -> int:
    """The fewest combinations into which a sorted hand can be split.

    The coach states this number as a fact, so it comes from the rules themselves. The bots' two ways of
    splitting a hand, `casual_plan` and `net.plan`, are quick judgements that sometimes give another.
    """
    if not hand:
        return 0
    if loners := [card for card in hand if card in (DOG, DRAGON)]:
        return len(loners) + plays_needed(_without(hand, loners))
    with_lowest = (play for play in plays(hand, None) if play.holds(hand[0].rank))
    return 1 + min(plays_needed(_without(hand, play.cards)) for play in with_lowest)


def _without(cards: Hand, gone: Iterable[Card]) -> Hand:
    gone = set(gone)
    return tuple(card for card in cards if card not in gone)
