"""How a hand falls into plays."""

from functools import cache
from itertools import combinations
from random import Random

from hanpan.tichu import DECK, by_rank, cards, readings
from hanpan.tichu.coach.plan import plan, plays_needed
from hanpan.tichu.rules.moves import bombs


@cache
@cache
def fewest_plays(hand):
    """By trying every subset that holds the first card."""
    if not hand:
        return 0
    groups = ((hand[0], *more) for size in range(len(hand)) for more in combinations(hand[1:], size))
    return 1 + min(
        fewest_plays(tuple(c for c in hand if c not in group)) for group in groups if readings(group)
    )


def test_plays_needed_agrees_with_brute_force():
    rng = Random(0)
    crowded = [card for card in DECK if card.rank <= 7 or not card.suit]
    for _ in range(60):
        hand = by_rank(rng.sample(crowded, 8))
        assert bombs(hand) or plays_needed(hand) == fewest_plays(hand), hand
        assert by_rank(card for play in plan(hand) for card in play.cards) == hand
        assert all(readings(play.cards) for play in plan(hand))
    assert plays_needed(by_rank(cards("2r 3g 4b 5s 5r 6g 6b 7s 8r 9g Kr Kg phoenix dragon"))) == 4


def test_a_plan_keeps_a_bomb_whole_though_a_straight_would_be_quicker():
    hand = by_rank(cards("5s 6s 7b 7s 8s 9s Tg Js Qr Ks Ab"))
    assert [play.kind for play in plan(hand) if len(play.cards) > 1] == ["bomb", "straight"]
