"""How a round ends, what it scores, and when the match is over."""

import random

import pytest

from hanpan import DEALER
from hanpan.tichu import TICHU, Gift
from hanpan.tichu.rules.position import position
from tests.support.play import random_record
from tests.support.tichu import A, B, C, D, play, run


def test_the_dog_as_a_last_card_can_make_a_double_win():
    assert run(position(["dog", "3r", "", "3b"]), (A, "dog")).points == [(200, 0)]


def test_the_dragon_as_the_rounds_last_card_is_still_given_away():
    table = run(position(["", "", "dragon", "3b"], leader=C), (C, "dragon"))
    assert (table.phase, table.waiting) == ("gift", (C,))
    assert run(table, (C, Gift(B))).points == [(0, 25)]


def test_but_not_in_a_double_win():
    assert run(position(["", "3r", "dragon", "3b"], leader=C), (C, "dragon")).points == [(200, 0)]


def test_the_third_seat_out_takes_the_open_trick_and_cannot_be_bombed():
    table = run(position(["", "", "Kr", "5b 7r 7g 7b 7s"], leader=D), (D, "5b"), (C, "Kr"))
    assert table.points == [(15, 0)]
    assert table.check(D, play("7r 7g 7b 7s")).code == "round_over"


def test_the_last_hand_goes_to_the_opponents_and_the_last_tricks_to_the_first_out():
    table = position(["", "", "2r", "Kb Ks"], out=[B, A], leader=C, taken=["", "", "", "5r Tr"])
    assert run(table, (C, "2r")).points == [(20, 15)]


def test_failed_calls_count_beside_a_double_win():
    table = position(["", "3r", "2g", "3b"], leader=C, calls=[0, 100, 0, 200])
    assert run(table, (C, "2g")).points == [(200, -300)]


def test_a_call_fails_when_the_partner_is_first():
    assert run(position(["", "3r", "2g", "3b"], leader=C, calls=[0, 0, 100, 0]), (C, "2g")).points == [
        (100, 0)
    ]


@pytest.mark.parametrize("seed", range(30))
def test_card_points_total_100(seed):
    (result,) = random_record(TICHU, seed).replay().view(None).rounds
    assert sum(result.card_points) == (200 if result.double_win else 100)


@pytest.mark.parametrize(
    ("totals", "target", "winners"),
    [
        ((795, 0), 1000, ()),
        ((800, 0), 1000, (A, C)),
        ((800, 1005), 1000, (B, D)),
        ((800, 1000), 1000, ()),
        ((300, 0), 500, (A, C)),
    ],
)
def test_the_higher_total_wins_once_the_target_is_reached_and_a_tie_plays_on(totals, target, winners):
    table = run(position(["", "3r", "2g", "3b"], leader=C, totals=totals, target=target), (C, "2g"))
    assert (table.winners, table.waiting) == (winners, () if winners else (DEALER,))


def test_a_wish_ends_with_its_round():
    table = run(position(["", "3r", "mahjong", "3b"], leader=C), (C, play("mahjong", wish=8)))
    table.apply(DEALER, TICHU.dealer_move(table, random.Random(1)))
    assert table.view(A).wish is None
