"""Facts of a Tichu position, worked out by the rules from one seat's view."""

from functools import cached_property

from hanpan.core.game import Seat
from hanpan.tichu import DECK, Combination, Exchange, Play, TichuAction, TichuView
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.coach.plan import Hand, without
from hanpan.tichu.rules.moves import can_meet
from hanpan.tichu.rules.trick import read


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
        return without(self.view.hand, spent(option))

    @cached_property
    def wish_binds(self) -> bool:
        view = self.view
        return view.phase == "play" and self.seat in view.waiting and can_meet(view.hand, view.top, view.wish)

    @cached_property
    def unseen(self) -> Hand:
        """The cards that are neither in this hand nor played."""
        view = self.view
        return without(DECK, {*view.hand, *view.played, *(card for cards in view.taken for card in cards)})

    @property
    def in_no_hand(self) -> int:
        """How many of them nobody holds: a typed position need not name all the cards that are gone."""
        return len(self.unseen) - sum(self.view.counts[seat] for seat in self.others)

    def may_hold(self, seat: Seat) -> Hand:
        """The unseen cards, less those that this seat gave to somebody else."""
        given = zip(self.others, self.view.given, strict=False)
        return without(self.unseen, (card for taker, card in given if taker != seat))

    def given_to(self, seat: Seat) -> Hand:
        """The card that this seat gave the other, unless it has been played."""
        given = zip(self.others, self.view.given, strict=False)
        return tuple(card for taker, card in given if taker == seat and card in self.unseen)

    def known_in(self, seat: Seat) -> Hand:
        """The unseen cards that the seat must hold, since nobody else can."""
        if self.in_no_hand:
            return self.given_to(seat)
        rest = (other for other in self.others if other != seat and self.view.counts[other])
        return without(self.may_hold(seat), (card for other in rest for card in self.may_hold(other)))

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self.view)


def spent(option: TichuAction | None) -> Hand:
    return option.cards if isinstance(option, Play | Exchange) else ()


def described(play: Combination) -> dict[str, str | int | float]:
    """The params of the catalogues' `COMBINATION`."""
    return {"kind": play.kind, "rank": play.rank, "size": len(play.cards)}
