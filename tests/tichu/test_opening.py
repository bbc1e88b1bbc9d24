"""The deal, calls and the exchange."""

import pytest

from hanpan import DEALER
from hanpan.tichu import MAHJONG, TICHU, CallGrand, CallTichu, Deal, Exchange, NoGrand, cards
from tests.support.tichu import A, B, C, D, deal, opened, passes, play, run


def test_the_last_six_cards_come_when_all_four_have_decided_and_a_call_is_public_at_once():
    table = run(opened(moves=1), (C, CallGrand()), (A, NoGrand()), (D, NoGrand()))
    assert (table.view(B).calls, table.view(B).counts, table.waiting) == ((0, 0, 200, 0), (8, 8, 8, 8), (B,))
    assert table.check(A, CallGrand()).code == "grand_decided"
    assert table.check(A, CallTichu()).code == "tichu_too_early"
    run(table, (B, NoGrand()))
    assert table.view(B).counts == (14, 14, 14, 14)
    assert table.check(B, CallGrand()).code == "grand_too_late"
    assert table.check(C, CallTichu()).code == "already_called"


def test_nobody_sees_a_received_card_until_all_have_given_and_then_the_mah_jong_leads():
    table = opened("2r mahjong 4r", "2g 3g 4g", "2b 3b 4b", "2s 3s 4s", moves=5)
    for seat, given in enumerate(["2r mahjong 4r", "2g 3g 4g", "2b 3b 4b", "2s 3s 4s"]):
        assert table.view(A).received == ()
        table.apply(seat, Exchange(cards(given)))
    assert table.view(A).received == ("4g", "3b", "2s")
    assert MAHJONG in table.view(C).hand
    assert table.waiting == (C,)


@pytest.mark.parametrize(
    ("given", "code"), [("2r 3r", "exchange_three"), ("2r 2r 3r", "card_twice"), ("2r 3r As", "not_in_hand")]
)
def test_the_exchange_is_three_of_ones_own_cards(given, code):
    assert opened("2r 3r", "As", moves=5).check(A, Exchange(cards(given))).code == code


def test_tichu_may_be_called_out_of_turn_and_after_passing_but_not_after_playing():
    table = run(opened("mahjong 5r"), (A, "5r"), *passes(B))
    assert table.check(B, CallTichu()) is None
    assert table.check(D, CallTichu()) is None
    assert table.check(A, CallTichu()).code == "tichu_too_late"


def test_the_first_lead_need_not_be_the_mah_jong():
    assert opened("mahjong dog").check(A, play("dog")) is None


@pytest.mark.parametrize(("one_call", "code"), [(False, None), (True, "partner_called")])
def test_partners_may_both_call_unless_the_table_says_otherwise(one_call, code):
    table = run(opened(moves=1, one_call_per_team=one_call), (A, CallGrand()))
    assert getattr(table.check(C, CallGrand()), "code", None) == code
    run(table, *((seat, NoGrand()) for seat in (B, C, D)))
    assert getattr(table.check(C, CallTichu()), "code", None) == code
    assert table.check(B, CallTichu()) is None


def test_a_deal_is_the_whole_deck():
    first, *others = deal().hands
    for hands in [(first, first, *others[1:]), (first[1:], *others), tuple(others)]:
        assert TICHU.start().check(DEALER, Deal(hands)).code == "bad_tichu_deal"
