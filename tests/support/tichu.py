"""Short ways to set up and play a Tichu dispute. Seats A, B, C, D are in turn order."""

import random

from hanpan import DEALER
from hanpan.tichu import DECK, TICHU, Collect, Deal, Exchange, NoGrand, Pass, Play, cards

A, B, C, D = range(4)
play = Play.of


def run(table, *moves):
    """Make moves given as `(seat, "5r 5g")`, `(seat, "pass")`, `(seat, action)` or `"collect"`."""
    for move in moves:
        seat, action = (DEALER, Collect()) if move == "collect" else move
        table.apply(
            seat, (Pass() if action == "pass" else play(action)) if isinstance(action, str) else action
        )
    return table


def passes(*seats):
    return [(seat, "pass") for seat in seats]


def deal(*hands):
    """A whole deal in which each seat holds at least these cards, as its first ones."""
    named = [list(cards(hand)) for hand in (*hands, "", "", "", "")[:4]]
    rest = [card for card in DECK if all(card not in hand for hand in named)]
    random.Random(0).shuffle(rest)
    return Deal(tuple((*hand, *(rest.pop() for _ in range(14 - len(hand)))) for hand in named))


def opening(*hands):
    """The moves up to the first lead, after which each seat still holds the cards named for it (up to 11)."""
    dealt = deal(*hands)
    gives = [(seat, Exchange(dealt.hands[seat][-3:])) for seat in range(4)]
    return [(DEALER, dealt), *((seat, NoGrand()) for seat in range(4)), *gives]


def opened(*hands, moves=9, **options):
    return run(TICHU.start(**options), *opening(*hands)[:moves])
