"""The `casual` level of Tichu: the rules of thumb of a decent club beginner."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from hanpan.tichu import (
    DOG,
    MAHJONG,
    CallGrand,
    CallTichu,
    Card,
    Exchange,
    Gift,
    NoGrand,
    Pass,
    Play,
    TichuAction,
    TichuView,
)
from hanpan.tichu.bots.casual_plan import plan
from hanpan.tichu.bots.casual_play import Outlook, choose_bomb, choose_follow, choose_lead
from hanpan.tichu.bots.convert import by_odd_and_even, to_bits
from hanpan.tichu.bots.net.conventions import is_weak
from hanpan.tichu.bots.partner import Partner
from hanpan.tichu.rules.cards import ACE

_TICHU_BURDEN: Final = 1.0  # call with a hand no harder to be rid of than this
_PROMISING_BURDEN: Final = 2.0  # with such a hand before the exchange, keep the best cards


class Casual(Partner):
    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        outlook = Outlook(view)
        if view.phase == "grand":
            return CallGrand() if CallGrand() in legal and _wants_grand(outlook, self.boldness) else NoGrand()
        if view.phase == "exchange":
            return self.agreed(view, _exchange(outlook, self._follows_conventions))
        if view.phase == "gift":
            # The seat with more cards is likelier to be last, and so to lose its tricks.
            return Gift(max(outlook.opponents, key=view.counts.__getitem__))
        plays = [action for action in legal if isinstance(action, Play) and action.wish is None]
        play = choose_follow(outlook, plays, Pass() in legal) if view.trick else choose_lead(outlook, plays)
        if play is None:
            return Pass()
        if CallTichu() in legal and _wants_tichu(outlook, self.boldness):
            return CallTichu()
        return self.with_wish(view, play)

    def interrupt(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction | None:
        if view.phase != "collect":  # until the last pass, the partner may still win the trick cheaply
            return None
        return choose_bomb(Outlook(view), [action for action in legal if isinstance(action, Play)])

    @property
    def _follows_conventions(self) -> bool:
        return bool(self.style and self.style.conventions)

    def agreed(self, view: TichuView, exchange: Exchange) -> Exchange:
        return by_odd_and_even(view, exchange) if self._follows_conventions else exchange

    def with_wish(self, view: TichuView, play: Play) -> Play:
        return replace(play, wish=_wish(view)) if play.cards == (MAHJONG,) else play


def _wants_grand(outlook: Outlook, boldness: int) -> bool:
    hand = outlook.view.hand
    masters = sum(1.0 if card.rank == ACE else 1.3 for card in hand if card.rank >= ACE)
    return masters >= 3.3 - 0.8 * boldness and not any(outlook.view.calls)


def _wants_tichu(outlook: Outlook, boldness: int) -> bool:
    view = outlook.view
    if view.out or view.calls[outlook.partner]:
        return False
    head_start = len(view.hand) - min(view.counts)
    rival_calls = any(view.calls)
    return plan(view.hand).burden + 0.15 * head_start + 1.5 * rival_calls <= _TICHU_BURDEN + 0.8 * boldness


def _exchange(outlook: Outlook, conventions: bool) -> Exchange:
    """Low cards for the opponents, and the best card for the partner unless this hand needs it more."""
    hand = list(outlook.view.hand)
    promising = plan(hand).burden <= _PROMISING_BURDEN and not (conventions and is_weak(to_bits(hand)))
    hopeful = outlook.is_calling(outlook.seat) or promising
    low, high = sorted((_take_spare(hand), _take_spare(hand)), key=lambda card: card.rank)
    if hopeful and not outlook.is_calling(outlook.partner):
        for_partner = DOG if DOG in hand else _take_spare(hand)
    else:
        for_partner = hand[-1]
    gifts = [high, for_partner, low]
    if DOG in hand and for_partner != DOG and not outlook.is_calling(outlook.partner):
        for place, seat in zip((0, 2), outlook.opponents, strict=True):
            if outlook.is_calling(seat):  # the Dog costs a caller a lead
                gifts[place] = DOG
                break
    return Exchange(tuple(gifts))


def _take_spare(hand: list[Card]) -> Card:
    """Remove the low card that the hand misses least."""

    def cost(card: Card) -> float:
        return plan([other for other in hand if other != card]).burden + 0.1 * card.rank

    spare = min((card for card in hand if card.suit), key=cost)
    hand.remove(spare)
    return spare


def _wish(view: TichuView) -> int | None:
    """The card given to the next seat, which must then play it, perhaps out of a combination."""
    return view.given[0].rank if view.given and view.given[0].suit else None
