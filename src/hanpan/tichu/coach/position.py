"""Facts of a Tichu position, worked out by the rules from one seat's view."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Final

from hanpan.core.game import Seat
from hanpan.tichu import DECK, Combination, Exchange, Play, TichuAction, TichuView
from hanpan.tichu.bots.analysis import Analysis
from hanpan.tichu.bots.convert import to_cards
from hanpan.tichu.coach.plan import Hand, without
from hanpan.tichu.rules.moves import can_meet, plays
from hanpan.tichu.rules.trick import read

WORLDS: Final = 200


class Position:
    def __init__(self, view: TichuView) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat = view, view.seat
        self.others = tuple((self.seat + step) % 4 for step in (1, 2, 3))
        self.next, self.partner, self.previous = self.others
        self.opponents = tuple(seat for seat in (self.next, self.previous) if view.counts[seat])
        """Those who still hold cards."""
        self.owner = view.trick[-1].seat if view.trick else None
        self._beaten: dict[tuple[Combination, tuple[Seat, ...]], int] = {}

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

    def breaks_the_wish(self, option: TichuAction | None) -> bool:
        if not self.wish_binds or not option or option.do not in ("play", "pass"):
            return False
        if not isinstance(option, Play):
            return True
        play = self.reading(option)
        return not play.holds(self.view.wish or 0) and not (self.view.top and play.kind == "bomb")

    @cached_property
    def unseen(self) -> Hand:
        """The cards that are neither in this hand nor played."""
        view = self.view
        return without(DECK, {*view.hand, *view.played, *(card for cards in view.taken for card in cards)})

    def may_hold(self, seat: Seat) -> Hand:
        """The unseen cards, less those that this seat gave to somebody else."""
        given = zip(self.others, self.view.given, strict=False)
        return without(self.unseen, (card for taker, card in given if taker != seat))

    def known_in(self, seat: Seat) -> Hand:
        """The unseen cards that the seat must hold, since nobody else can."""
        rest = (other for other in self.others if other != seat and self.view.counts[other])
        return without(self.may_hold(seat), (card for other in rest for card in self.may_hold(other)))

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self.view)

    def beaten(self, play: Combination, by: Iterable[Seat] | None = None) -> int:
        """The chance that an opponent holds something that beats the play, to the nearest 5%."""
        key = play, self.opponents if by is None else tuple(by)
        if key not in self._beaten:
            times = sum(any(plays(hands[seat], play) for seat in key[1]) for hands in self._guessed_hands)
            self._beaten[key] = 5 * round(20 * times / WORLDS)
        return self._beaten[key]

    @cached_property
    def _guessed_hands(self) -> list[dict[Seat, Hand]]:
        worlds = self.analysis.worlds(WORLDS, Random(repr(self.view)).getrandbits(64))
        return [
            {seat: to_cards(world.hands[(seat - self.seat) % 4]) for seat in self.opponents}
            for world in worlds
        ]


def spent(option: TichuAction | None) -> Hand:
    return option.cards if isinstance(option, Play | Exchange) else ()


def described(play: Combination, prefix: str = "") -> dict[str, str | int | float]:
    """The params of the catalogues' `COMBINATION`."""
    return {f"{prefix}kind": play.kind, f"{prefix}rank": play.rank, f"{prefix}size": len(play.cards)}
