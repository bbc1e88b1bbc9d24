"""The move generator, against brute force over every subset of a hand."""

import json
import random
from itertools import combinations

import pytest

from hanpan.tichu import DECK, PHOENIX, cards, readings
from hanpan.tichu.rules.moves import bombs, plays

HARD_HANDS = [
    "mahjong 2r 3r 4r 5r 6r 7r 7g 7b 7s 8g phoenix dog dragon",
    "2r 2g 3r 3g 4r 4g 5r 5g 6r 6g 7b 7s 8r phoenix",
    "mahjong 2r 3g 4b 5s 6r 7g 8b 9s Tr Jg Qb Ks Ar",
    "9s Ts Js Qs Ks As Ar Ag Ab Kr Kg Qr phoenix 2b",
    "2r 3r 4r 5r 6r 8g 9g Tg Jg Qg Ks Kb As Ab",
]


def random_hands():
    rng = random.Random(1)
    for _ in range(8):
        low = rng.randrange(0, 9)
        crowded = [card for card in DECK if low <= card.rank <= low + 6]
        yield [*rng.sample(crowded, 11), PHOENIX]
        yield rng.sample(DECK, 12)


def shape(play):
    return play.kind, play.rank, play.phoenix, tuple(sorted(card.rank for card in play.cards))


def every_play(hand):
    return [
        play
        for size in range(1, len(hand) + 1)
        for subset in combinations(hand, size)
        for play in readings(subset)
    ]


@pytest.mark.parametrize("hand", [*map(cards, HARD_HANDS), *random_hands()], ids=" ".join)
def test_the_generator_finds_what_brute_force_finds(hand):
    everything, rng = every_play(hand), random.Random(2)
    tops = every_play(cards("2s 2b 3s 3b 3g 4s 4b 5s 6s 7s 8b")) + everything + readings(cards("dragon"))
    by_form = {(top.kind, len(top.cards), rng.randrange(3)): top for top in rng.sample(tops, len(tops))}
    for top in [None, *(top for top in by_form.values() if top.kind != "dog")]:
        possible = [readings(play.cards, top)[0] if len(play.cards) == 1 else play for play in everything]
        possible = [play for play in possible if top is None or play.beats(top)]
        for wish in (None, *rng.sample(range(2, 15), 4)):
            meeting = [play for play in possible if wish in (card.rank for card in play.cards)]
            expected = (
                meeting + [play for play in possible if top and play.kind == "bomb"] if meeting else possible
            )
            found = plays(hand, top, wish)
            assert set(map(shape, found)) == set(map(shape, expected))
            assert all(shape(play) in map(shape, readings(play.cards, top)) for play in found)
            assert all(set(play.cards) <= set(hand) for play in found)
            ordinary = [shape(play) for play in found if play.kind != "bomb"]
            assert len(ordinary) == len(set(ordinary))
        assert set(bombs(hand, top)) == {play for play in possible if play.kind == "bomb"}


def test_suits_are_chosen_so_that_a_one_suit_bomb_stays_whole():
    hand = cards("3r 4r 5r 6r 7r 5g 5s")
    assert [play.cards for play in plays(hand) if play.rank == 5] == [
        ("5g",),
        ("5g", "5s"),
        ("5g", "5s", "5r"),
    ]


def test_every_play_that_people_made_is_recognised_and_offered(shared):
    count = 0
    for line in (shared / "games" / "hands-and-plays.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        offered = {shape(play) for play in plays(cards(row["hand"]))}
        for play in row["plays"]:
            found = readings(cards(play))
            assert found, play
            assert shape(found[0]) in offered, row
            count += 1
    assert count == 40_586
