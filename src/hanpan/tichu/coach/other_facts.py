"""The facts about a call, an exchange, a wish or a gift. As with plays, the weightiest come first."""

from collections.abc import Iterator
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import DOG, Card, Exchange, Gift, Play
from hanpan.tichu.coach.endings import Aim
from hanpan.tichu.coach.plan import plays_needed
from hanpan.tichu.coach.play_facts import KEEPING, Facts, named, only_in, shape, splits
from hanpan.tichu.coach.position import Position
from hanpan.tichu.rules.cards import ACE, KING, TEN
from hanpan.tichu.rules.moves import bombs

USEFUL: Final = 7
"""Below this rank, one card is as little use to an opponent as another."""


def on_calling(at: Position, calls: bool, chance: int, stays_open: bool) -> Iterator[Phrase]:
    hand, tops = at.view.hand, sum(card.rank >= ACE for card in at.view.hand)
    if not calls:
        if at.view.out:
            yield reason("call-is-lost")
        if at.calling(at.partner):
            yield reason("partner-has-called")
        if stays_open and chance >= 40:
            yield reason("call-can-wait")
        if at.view.phase == "grand" and chance >= 50 and not at.view.calls[at.partner]:
            yield reason("tichu-stays-open")
        for seat in filter(at.calling, at.opponents):
            yield reason("opponent-has-called", seat=seat)
    if at.view.phase == "grand":
        if calls == (tops > 1):
            yield reason("top-cards", count=tops)
    elif not at.wish_binds and calls == (2 * tops >= plays_needed(hand)):
        yield reason("tops-for-plays", count=plays_needed(hand), tops=tops)
    if calls and bombs(hand):
        yield reason("has-bomb")


def exchange_over(at: Position, move: Exchange, other: Exchange) -> Facts:
    kept, otherwise = at.after(move), at.after(other)
    gift, its_gift = move.cards[1], other.cards[1]
    worst, lost = _best_to_opponents(move), _best_to_opponents(other)
    if bombs(kept) and not bombs(otherwise):
        yield Aim.ANY, reason("keeps-bomb-whole")
    if lost.rank > max(TEN, worst.rank):
        yield Aim.ANY, reason("denies-opponents", **named(lost))
    if gift.rank > max(TEN, its_gift.rank):
        yield Aim.PARTNER | Aim.STOPPING, reason("helps-partner", **named(gift))
    if its_gift.rank >= KING and all(card.rank < its_gift.rank for card in move.cards):
        yield KEEPING, reason("keeps-higher", **named(its_gift))
    yield from _dog_given(at, move, other)
    yield from shape(kept, otherwise)
    if DOG not in (*move.cards, *other.cards) and lost.rank >= max(USEFUL, worst.rank + 2):
        yield Aim.ANY, reason("denies-opponents", **named(lost))
    if gift.rank > its_gift.rank > 0:
        yield Aim.PARTNER, reason("helps-partner", **named(gift))
    if gift.rank < its_gift.rank and all(card.rank != its_gift.rank for card in move.cards):
        yield KEEPING, reason("keeps-higher", **named(its_gift))
    saved, gone = only_in(other.cards, move.cards), only_in(move.cards, other.cards)
    for card in saved:
        count = sum(each.rank == card.rank for each in kept)
        if count > 1 and splits(otherwise, [card]) and not splits(kept, gone):
            yield KEEPING, reason("keeps-together", rank=card.rank, count=count)
    if saved and saved[-1].rank >= max(USEFUL, gone[-1].rank + 1):
        yield KEEPING, reason("keeps-higher", **named(saved[-1]))


def _dog_given(at: Position, move: Exchange, other: Exchange) -> Facts:
    if DOG in other.cards and DOG not in move.cards:
        yield Aim.PARTNER, reason("dog-kept")
    for seat, card, instead in zip(at.others, move.cards, other.cards, strict=True):
        if card == DOG != instead:
            if seat == at.partner:
                yield Aim.OWN_HAND, reason("dog-to-partner")
            else:
                yield KEEPING, reason("dog-to-opponent", seat=seat)


def _best_to_opponents(exchange: Exchange) -> Card:
    return max(exchange.cards[::2], key=lambda card: card.rank)


def wish_over(at: Position, play: Play, other_wish: int | None) -> Facts:
    if play.wish == other_wish:
        return
    held = {card.rank for card in at.after(play)}
    for seat in at.opponents:
        if any(card.rank == play.wish for card in at.known_in(seat)):
            yield Aim.ANY, reason("wish-known", seat=seat, rank=play.wish or 0)
    if other_wish in held and play.wish not in held:
        yield Aim.OWN_HAND, reason("wish-would-bind", rank=other_wish or 0)
    if play.wish is None and at.view.counts[at.partner] > 2:
        yield Aim.PARTNER, reason("wish-spares-partner")
    if other_wish is None and any(card.rank == play.wish for card in at.unseen):
        yield Aim.ANY, reason("wish-binds", rank=play.wish or 0)


def gift_over(at: Position, gift: Gift) -> Facts:
    """The last seat's tricks go to whoever was first, which is no use if that was an opponent."""
    view, other = at.view, (gift.to + 2) % 4
    cards, others = view.counts[gift.to], view.counts[other]
    if view.out and view.out[0] in (gift.to, other):
        yield Aim.CARD_POINTS, reason("gift-lost-anyway")
    elif view.trick_points > 0 and cards > others:
        yield Aim.CARD_POINTS, reason("gift-more-cards", seat=gift.to, count=cards, instead=others)
