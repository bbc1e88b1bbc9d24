"""Between the plain rules and the kernel. The seat that holds the view is the kernel's seat 0."""

from collections.abc import Iterable

from hanpan.tichu import (
    DECK,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    CallGrand,
    CallTichu,
    Card,
    Combination,
    Exchange,
    Gift,
    Play,
    TichuAction,
    TichuView,
    readings,
)
from hanpan.tichu.bots.kernel import cards as bits
from hanpan.tichu.bots.kernel.round import GIFT, GIVE, GIVE_ORDER, GRAND, NOBODY, OFFER, TURN, Round
from hanpan.tichu.bots.net.conventions import should_swap
from hanpan.tichu.rules.events import Passed, Played, Ready

CARDS = (MAHJONG, DOG, PHOENIX, DRAGON, *(card for card in DECK if card.suit))
"""The card that each bit stands for."""
_BITS = {card: 1 << place for place, card in enumerate(CARDS)}
_KINDS = {
    "dog": bits.SINGLE,
    "single": bits.SINGLE,
    "pair": bits.PAIR,
    "triple": bits.TRIPLE,
    "pair_run": bits.PAIR_RUN,
    "full_house": bits.FULL_HOUSE,
    "straight": bits.STRAIGHT,
    "bomb": bits.BOMB,
}


def to_bits(cards: Iterable[Card]) -> int:
    return sum(map(_BITS.__getitem__, cards))


def to_cards(cards: int) -> tuple[Card, ...]:
    found, left = [], cards & bits.DECK
    while left:
        found.append(CARDS[(left & -left).bit_length() - 1])
        left &= left - 1
    return tuple(found)


def to_move(combination: Combination) -> int:
    return bits.make_play(_KINDS[combination.kind], int(combination.rank), to_bits(combination.cards))


def to_play(move: int, wish: int | None = None) -> Play:
    found = readings(to_cards(move))
    reading = next((each for each in found if each.rank == bits.rank_of(move)), found[0])
    return Play(reading.cards, reading.phoenix, wish)


def to_exchange(gives: Iterable[int]) -> Exchange:
    """From the three cards in the order in which the kernel gives them."""
    by_offset = dict(zip(GIVE_ORDER, gives, strict=True))
    return Exchange(tuple(to_cards(by_offset[offset])[0] for offset in (1, 2, 3)))


def by_odd_and_even(view: TichuView, exchange: Exchange) -> Exchange:
    """The same cards, with the opponents' two where the odd and even rule sends them."""
    for_next, _, for_previous = exchange.cards
    swapped = should_swap(to_position(view), _BITS[for_next], _BITS[for_previous])
    return Exchange(exchange.cards[::-1]) if swapped else exchange


def to_steps(view: TichuView, action: TichuAction | None) -> tuple[int, list[int]]:
    """A legal action as a stake to call and the kernel's moves. `None` holds a bomb back."""
    match action:
        case CallTichu() if view.phase == "exchange" and view.given:  # The cards cannot be taken back.
            return 100, to_steps(view, Exchange(view.given))[1]
        case CallTichu():
            return 100, []
        case CallGrand():
            return 0, [1]
        case Exchange():
            return 0, [_BITS[action.cards[offset - 1]] for offset in GIVE_ORDER]
        case Gift():
            return 0, [offset_of(view, action.to)]
        case Play():
            reading = next(
                each for each in readings(action.cards, view.top) if action.phoenix in (None, each.phoenix)
            )
            return 0, [to_move(reading), *([action.wish or 0] if MAHJONG in action.cards else [])]
    return 0, [0]


def offset_of(view: TichuView, seat: int) -> int:
    assert view.seat is not None, "a spectator has no position"
    return (seat - view.seat) % 4


def to_position(view: TichuView) -> Round:
    """The round as the seat knows it, with that seat to decide.

    The other hands have the right sizes, and stand-in cards that depend only on the view.
    """
    game, me = Round(), -offset_of(view, 0) % 4
    game.calls[:], game.taken[:] = _from_seat(view.calls, me), _from_seat(view.taken_points, me)
    game.totals[:] = _from_seat(view.totals, me % 2)
    game.target, game.wish = _target(view), view.wish or 0
    game.first = offset_of(view, view.out[0]) if view.out else NOBODY
    game.out = sum(1 << offset_of(view, seat) for seat in view.out)
    game.turn = game.owner = NOBODY
    counts: tuple[int, ...]
    if view.phase == "grand":
        game.phase, game.hands[0], counts = GRAND, to_bits(view.hand), (8, 8, 8, 8)
        game.declined = sum(1 << offset_of(view, each.seat) for each in view.log if isinstance(each, Ready))
    elif view.phase == "exchange":
        game.phase, game.hands[0], counts = GIVE, to_bits(view.hand + view.given), (14, 14, 14, 14)
    else:
        _set_play(game, view)
        counts = _from_seat(view.counts, me)
    hidden = bits.DECK & ~(game.hands[0] | sum(game.played))
    for offset in (1, 2, 3):
        rest = hidden
        for _ in range(counts[offset]):
            rest &= rest - 1
        game.hands[offset], hidden = hidden ^ rest, rest
    return game


def _from_seat(by_seat: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return by_seat[seat:] + by_seat[:seat]


def _target(view: TichuView) -> int:
    """The kernel knows only targets. For fixed rounds it gets one that is about as many rounds away."""
    left = view.fixed_rounds - len(view.rounds)
    return max(view.totals) + 100 * left - 50 if view.fixed_rounds else view.target


def _set_play(game: Round, view: TichuView) -> None:
    game.hands[0] = to_bits(view.hand)
    for offset, card in enumerate(view.given, 1):
        game.given[0][offset] = _BITS[card]
    for offset, card in enumerate(view.received, 1):
        game.given[offset][0] = _BITS[card]
    played, passed_on = [0] * 4, dict[tuple[int, int], int]()
    kind = rank = owner = 0
    for event in view.log:
        if type(event) is Played:
            top, owner = event.combination, event.seat
            kind, rank = _KINDS[top.kind], int(top.rank)
            played[owner] |= to_bits(top.cards)
        elif type(event) is Passed and (event.seat - owner) % 2 and kind <= bits.TRIPLE:
            passed_on[event.seat, kind] = min(passed_on.get((event.seat, kind)) or bits.DRAGON_RANK, rank)
    for (seat, passed_kind), lowest in passed_on.items():
        game.passed_on[offset_of(view, seat)][passed_kind] = lowest
    for seat, cards in enumerate(played):
        game.played[offset_of(view, seat)] = cards
    # A prepared position may have tricks that nobody was seen to play.
    game.played[0] |= sum(map(to_bits, view.taken)) & ~sum(played)
    if view.trick:
        game.top = to_move(view.trick[-1].combination)
        game.owner, game.passes = offset_of(view, owner), len(view.passed)
        game.trick = sum(to_bits(each.combination.cards) for each in view.trick)
    if view.phase == "play":
        game.turn = offset_of(view, view.waiting[0])
    if view.seat not in view.waiting:
        game.phase = OFFER
    else:
        game.phase = GIFT if view.phase == "gift" else TURN
