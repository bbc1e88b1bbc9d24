"""Turns, bombs, the wish, and the special cards."""

import pytest

from hanpan import DEALER
from hanpan.tichu import Collect, Gift, Pass, Play, cards, readings
from hanpan.tichu.rules.position import position
from tests.support.tichu import A, B, C, D, passes, play, run


def test_a_seat_that_passed_may_play_later_in_the_trick():
    table = run(
        position(["3r 2g", "Kr 2b", "5r 2s", "4g 2r"]), (A, "3r"), (B, "pass"), (C, "5r"), *passes(D, A)
    )
    assert table.check(B, play("Kr")) is None


def test_after_the_last_pass_the_trick_stays_open_and_then_its_owner_leads():
    table = run(position(["5r 2g", "3r", "3g", "3b"]), (A, "5r"), *passes(B, C))
    assert table.check(DEALER, Collect()).code == "trick_still_open"
    run(table, (D, "pass"))
    assert table.waiting == (DEALER,)
    assert table.check(A, play("2g")).code == "only_bombs_out_of_turn"
    run(table, "collect")
    assert (table.waiting, table.view(None).taken_points) == ((A,), (5, 0, 0, 0))


def test_after_a_seat_goes_out_everybody_else_still_gets_a_turn():
    table = run(position(["Kr", "3r 4r", "3g 4g", "Ar 4b"]), (A, "Kr"), *passes(B, C))
    assert table.waiting == (D,)
    run(table, (D, "pass"), "collect")
    assert table.waiting == (B,)


def test_a_seat_that_went_out_stays_out_when_its_play_is_beaten():
    table = run(position(["Kr", "Ar 4r", "3g 4g", "3b 4b"]), (A, "Kr"), (B, "Ar"), *passes(C, D))
    assert (table.waiting, table.view(None).out) == ((DEALER,), (A,))
    assert table.check(A, Pass()).code == "already_out"


def test_a_bomb_after_the_last_pass_makes_the_passes_lapse():
    table = run(
        position(["Kr 2g", "3r", "7r 7g 7b 7s 2s", "3b"]), (A, "Kr"), *passes(B, C, D), (C, "7r 7g 7b 7s")
    )
    assert (table.waiting, table.view(None).passed) == ((D,), ())


def test_a_last_four_cards_bombed_out_of_turn_put_the_seat_out():
    table = position(["3r 2g", "7r 7g 7b 7s", "4r 2s", "5b 2b"], leader=C)
    run(table, (C, "4r"), (B, "7r 7g 7b 7s"))
    assert (table.view(None).out, table.waiting) == ((B,), (C,))


def test_racing_bombs_are_each_checked_against_the_new_top():
    table = run(position(["3r 2g", "2b", "7r 7g 7b 7s 2s", "6r 6g 6b 6s"]), (A, "3r"), (C, "7r 7g 7b 7s"))
    assert table.check(D, play("6r 6g 6b 6s")).code == "bomb_too_small"


def test_a_bomb_out_of_turn_meets_the_wish():
    table = run(position(["mahjong 2g", "3r", "3g", "7r 7g 7b 7s 2s"]), (A, play("mahjong", wish=7)))
    assert table.view(B).wish == 7
    assert run(table, (D, "7r 7g 7b 7s")).view(B).wish is None


def test_a_wish_stands_across_tricks_and_binds_the_wisher():
    table = position(["mahjong 8r 2g", "3r", "3g", "3b"])
    run(table, (A, play("mahjong", wish=8)), *passes(B, C, D), "collect")
    assert table.check(A, play("2g")).code == "wish_unmet"


def test_a_straight_does_not_meet_its_own_wish():
    table = position(["mahjong 2r 3g 4b 5s 9r", "3r", "3b", "3s"])
    assert run(table, (A, play("mahjong 2r 3g 4b 5s", wish=5))).view(B).wish == 5


def test_the_phoenix_does_not_meet_the_wish():
    table = run(position(["5r 6g 7b phoenix 9s 2g", "3r", "3g", "3b"], wish=8), (A, "5r 6g 7b phoenix 9s"))
    assert table.view(B).wish == 8


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (play("2g", wish=8), "wish_needs_mahjong"),
        (play("mahjong", wish=1), "bad_wish"),
        (play("mahjong", wish=15), "bad_wish"),
    ],
)
def test_only_the_mah_jong_wishes_and_only_for_2_to_ace(action, code):
    assert position(["mahjong 2g", "3r", "3g", "3b"]).check(A, action).code == code


@pytest.mark.parametrize(
    ("hands", "leader"),
    [(["dog 2g", "3r", "3g", "3b"], C), (["dog 2g", "3r", "", "3b"], D), (["dog 2g", "3r", "", ""], A)],
)
def test_the_dog_hands_the_lead_to_the_partner_or_the_next_seat_after(hands, leader):
    table = run(position(hands), (A, "dog"))
    assert (table.waiting, table.view(None).trick) == ((leader,), ())


def test_only_the_dog_itself_is_safe_from_bombs():
    table = run(position(["dog 2g", "3r", "9r 9g 2s", "7r 7g 7b 7s 2b"]), (A, "dog"))
    assert table.check(D, play("7r 7g 7b 7s")).code == "bomb_needs_trick"
    assert run(table, (C, "9r 9g")).check(D, play("7r 7g 7b 7s")) is None


def test_the_phoenix_has_two_readings_at_the_end_of_a_straight_and_with_two_pairs():
    assert [(each.rank, each.phoenix) for each in readings(cards("5r 6g 7b 8s phoenix"))] == [(9, 9), (8, 4)]
    assert [(each.rank, each.phoenix) for each in readings(cards("Jr Jg Ar Ag phoenix"))] == [
        (14, 14),
        (11, 11),
    ]


def test_its_player_may_choose_the_lower():
    table = position(["Jr Jg Ar Ag phoenix 2g", "Qr Qg Qb 3r 3s", "3g", "3b"])
    assert table.check(A, play("Jr Jg Ar Ag phoenix=5")).code == "phoenix_reading"
    assert run(table, (A, "Jr Jg Ar Ag phoenix=J")).check(B, play("Qr Qg Qb 3r 3s")) is None


def test_the_dragons_trick_goes_to_an_opponent_even_one_who_is_out_and_the_lead_stays():
    table = run(position(["dragon 2g", "", "3g", "3b"]), (A, "dragon"), *passes(C, D), "collect")
    assert table.check(A, Gift(C)).code == "gift_to_opponent"
    assert table.check(D, Gift(A)).code == "gift_not_yours"
    assert table.check(A, play("2g")).code == "gift_first"
    run(table, (A, Gift(B)))
    assert (table.waiting, table.view(None).taken_points) == ((A,), (0, 25, 0, 0))


def test_whoever_bombs_their_own_dragon_keeps_the_trick():
    table = position(["dragon 7r 7g 7b 7s 2g", "3r", "3g", "3b"])
    run(table, (A, "dragon"), (A, "7r 7g 7b 7s"), *passes(B, C, D), "collect")
    assert (table.phase, table.view(None).taken_points) == ("play", (25, 0, 0, 0))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3r 4g 5b", "straight_too_short"),
        ("3r 4g 5b 6s 8r", "straight_gap"),
        ("Ar 2g 3b 4s 5r", "ace_only_high"),
        ("2r 2g 4b 4s", "pairs_not_in_a_row"),
        ("dog 2r", "dog_alone"),
        ("dragon Ar", "dragon_alone"),
        ("mahjong phoenix", "phoenix_no_twin"),
        ("5r 5g 5b phoenix", "phoenix_no_bomb"),
        ("3r 9g", "not_a_combination"),
        ("", "no_cards"),
    ],
)
def test_cards_that_make_nothing_are_told_why(text, code):
    assert position([text or "2s", "Kr", "Kg", "Kb"]).check(A, play(text)).code == code


def test_cards_may_be_given_as_plain_text():
    assert position(["5r 5g", "Kr", "Kg", "Kb"]).check(A, Play(["5r", "5g"])) is None
