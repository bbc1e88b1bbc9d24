"""Why one call, exchange, wish or gift rather than another. As with plays, the weightiest come first."""

from typing import Final

from hanpan.coach.findings import reason
from hanpan.tichu import DOG, Card, Exchange, Gift, Play
from hanpan.tichu.coach.grounds import Reasons
from hanpan.tichu.coach.plan import broken_by, low_singles, plays_needed
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.cards import ACE, KING, TEN
from hanpan.tichu.rules.moves import bombs

USEFUL: Final = 7
"""Below this rank, one card is as little use to an opponent as another."""


def for_calling(chance: int, bar: int) -> Reasons:
    if chance > bar:
        yield reason("call-pays", chance=chance, bar=bar)


def against_calling(at: Position, chance: int, bar: int, can_wait: bool) -> Reasons:
    """`can_wait` is whether the call is still open after the move."""
    if at.view.out:
        yield reason("call-is-lost", seat=at.view.out[0])
        return
    if at.calling(at.partner):
        yield reason("partner-has-called", seat=at.partner)
    if chance < bar:
        yield reason("call-too-risky", chance=chance, bar=bar)
    if can_wait:
        yield reason("call-can-wait")


def top_cards(at: Position, calls: bool) -> Reasons:
    """What a call mostly rests on, if it speaks for the choice."""
    tops, hand = _tops(at), at.view.hand
    if at.view.phase != "grand":
        if calls and 1 < tops >= plays_needed(hand) / 2:
            yield reason("tops-for-plays", count=plays_needed(hand), tops=tops)
    elif calls == (tops > 1):
        yield reason("top-cards", count=tops)
    elif not calls and (low := sum(card.rank <= TEN for card in hand)) > len(hand) / 2:
        yield reason("too-many-low", count=low, tops=tops)


def _tops(at: Position) -> int:
    return sum(card.rank >= ACE for card in at.view.hand)


def exchange_over(at: Position, move: Exchange, other: Exchange) -> Reasons:
    kept, otherwise = at.after(move), at.after(other)
    gift, its_gift = move.cards[1], other.cards[1]
    if bombs(kept) and not bombs(otherwise):
        yield reason("keeps-bomb-whole")
    lost = _best_to_opponents(other)
    if lost.rank > max(TEN, _best_to_opponents(move).rank):
        yield reason("denies-opponents", card=lost)
    if gift.rank > max(TEN, its_gift.rank):
        if at.calling(at.partner):
            yield reason("helps-caller", seat=at.partner, card=gift, other=its_gift)
        elif (tops := _tops(at)) <= 1:
            yield reason("weak-hand-helps", seat=at.partner, card=gift, other=its_gift, count=tops)
        else:
            yield reason("helps-partner", seat=at.partner, card=gift, other=its_gift)
    if its_gift.rank >= KING and all(card.rank < its_gift.rank for card in move.cards):
        yield reason("keeps-winner", card=its_gift)
    yield from _dog_given(at, move, other)
    count, instead = plays_needed(kept), plays_needed(otherwise)
    if count < instead:
        broken = broken_by(kept, otherwise)
        if broken and (broken.kind != "bomb" or bombs(otherwise)):
            yield reason("exchange-breaks-up", **described(broken, "own_"), count=count, instead=instead)
        elif not broken:
            yield reason("exchange-fewer-plays", count=count, instead=instead)
    elif (few := low_singles(kept)) < (more := low_singles(otherwise)):
        yield reason("fewer-lone-cards", count=few, instead=more)
    elif DOG not in (*move.cards, *other.cards) and lost.rank >= max(
        USEFUL, _best_to_opponents(move).rank + 2
    ):
        yield reason("lower-to-opponents", rank=_best_to_opponents(move).rank, other=lost)


def _dog_given(at: Position, move: Exchange, other: Exchange) -> Reasons:
    if DOG in other.cards and DOG not in move.cards and at.calling(at.partner):
        yield reason("dog-kept-for-caller", seat=at.partner)
    for seat, card, instead in zip(at.others, move.cards, other.cards, strict=True):
        if card != DOG or instead == DOG:
            continue
        if seat != at.partner and at.calling(seat):
            yield reason("dog-to-caller", seat=seat)
        elif seat == at.partner and not at.calling(seat):
            yield reason("dog-to-partner", seat=seat)
        elif DOG not in other.cards:
            yield reason("dog-given-away")


def _best_to_opponents(exchange: Exchange) -> Card:
    return max(exchange.cards[::2], key=lambda card: card.rank)


def wish_over(at: Position, play: Play, other_wish: int | None) -> Reasons:
    if play.wish == other_wish:
        return
    held = {card.rank for card in at.after(play)}
    if play.wish is None:
        if other_wish in held:
            yield reason("wish-would-bind", rank=other_wish or 0)
        if at.view.counts[at.partner]:
            yield reason("wish-spares-partner", seat=at.partner)
        return
    for seat, card in zip(at.others, at.view.given, strict=False):
        if card.rank == play.wish and seat in at.opponents and card in at.unseen:
            yield reason("wish-given", seat=seat, rank=play.wish)
    unseen = any(card.rank == play.wish for card in at.unseen)
    if unseen and play.wish not in held and (other_wish is None or other_wish in held):
        yield reason("wish-binds-others", rank=play.wish)


def gift_over(at: Position, gift: Gift) -> Reasons:
    """The last seat's tricks go to whoever was first, which is no use if that was an opponent."""
    view, other = at.view, (gift.to + 2) % 4
    cards, others = view.counts[gift.to], view.counts[other]
    if view.trick_points <= 0 or (view.out and view.out[0] in (gift.to, other)):
        return
    if at.calling(other) and not at.calling(gift.to):
        yield reason("gift-not-to-caller", seat=other)
    if cards > others:
        yield reason("gift-more-cards", seat=gift.to, count=cards, instead=others)
