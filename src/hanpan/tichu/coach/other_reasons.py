"""Why a call, an exchange, a wish or a gift. As with plays, `None` means that there is nothing to say."""

from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import DOG, Card, Exchange, Gift, Play
from hanpan.tichu.coach.position import Position, plays_needed
from hanpan.tichu.rules.moves import bombs

TEN = 10


def for_calling(chance: int, bar: int) -> Phrase | None:
    return reason("call-pays", chance=chance, bar=bar) if chance > bar else None


def _no_call_can_pay(at: Position) -> Phrase | None:
    if at.view.out:
        return reason("call-is-lost", seat=at.view.out[0])
    return reason("partner-has-called", seat=at.partner) if at.calling(at.partner) else None


def for_waiting(at: Position) -> Phrase:
    """With a call, when it is not the seat's turn."""
    return _no_call_can_pay(at) or reason("call-can-wait")


def against_calling(at: Position, chance: int, bar: int) -> Phrase | None:
    if why := _no_call_can_pay(at):
        return why
    if chance <= bar:
        return reason("call-too-risky", chance=chance, bar=bar)
    closing = at.view.phase == "grand" or (at.view.phase == "play" and at.view.waiting == (at.seat,))
    return None if closing else reason("call-can-wait")


def for_exchange(at: Position, move: Exchange) -> Phrase:
    to_next, to_partner, to_previous = move.cards
    if to_partner.rank == at.view.hand[-1].rank:
        return reason("best-to-caller" if at.calling(at.partner) else "best-to-partner", seat=at.partner)
    highest, plays = max(to_next.rank, to_previous.rank), plays_needed(at.after(move))
    if 2 <= highest < TEN:
        return reason("low-to-opponents", rank=highest, count=plays)
    return reason("exchange-leaves", count=plays)


def exchange_over(at: Position, move: Exchange, other: Exchange) -> Phrase | None:
    if bombs(at.after(move)) and not bombs(at.after(other)):
        return reason("keeps-bomb-whole")
    lost = _best_to_opponents(other)
    if lost.rank > max(TEN, _best_to_opponents(move).rank):
        return reason("denies-opponents", card=lost)
    stronger = move.cards[1].rank > max(TEN, other.cards[1].rank)
    if stronger and at.calling(at.partner):
        return reason("arms-caller", seat=at.partner, card=move.cards[1])
    for seat, card, instead in zip(at.others, move.cards, other.cards, strict=True):
        if card is DOG is not instead and seat != at.partner and at.calling(seat):
            return reason("dog-to-caller", seat=seat)
    plays, more = plays_needed(at.after(move)), plays_needed(at.after(other))
    if plays < more:
        return reason("exchange-fewer-plays", count=plays, instead=more)
    if stronger:
        return reason("arms-partner", seat=at.partner, card=move.cards[1])
    if other.cards[1].rank > max(TEN, *(card.rank for card in move.cards)):
        return reason("keeps-card", card=other.cards[1])
    return None


def _best_to_opponents(exchange: Exchange) -> Card:
    return max(exchange.cards[::2], key=lambda card: card.rank)


def for_wish(at: Position, play: Play) -> Phrase:
    wish = play.wish
    if wish is None:
        return reason("no-wish")
    for seat, card in zip(at.others, at.view.given, strict=False):
        if card.rank == wish and seat in at.opponents and card in at.unseen:
            return reason("wish-given", seat=seat, rank=wish)
    unseen = sum(card.rank == wish for card in at.unseen)
    if all(card.rank != wish for card in at.after(play)):
        return reason("wish-not-held", rank=wish, count=unseen)
    return reason("wish-unseen", rank=wish, count=unseen)


def wish_over(at: Position, play: Play, other: Play) -> Phrase | None:
    if play.wish == other.wish:
        return None
    why = for_wish(at, play)
    return why if why.id not in ("why-wish-unseen", for_wish(at, other).id) else None


def for_gift(at: Position, gift: Gift) -> Phrase:
    return gift_over(at, gift) or reason("gift-either", points=at.view.trick_points)


def gift_over(at: Position, gift: Gift) -> Phrase | None:
    cards, others = at.view.counts[gift.to], at.view.counts[(gift.to + 2) % 4]
    return reason("gift-more-cards", seat=gift.to, count=cards, instead=others) if cards > others else None
