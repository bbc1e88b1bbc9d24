"""Each kind of Tichu move, made by taps on a scripted deal."""

import pytest
from playwright.sync_api import expect

from hanpan.tichu.rules.actions import CallTichu, NoGrand
from tests.browser.checks import PHONE_SIDEWAYS, SIZES, SMALL_PHONE, check_screen

WITH_BROWSER_BARS = [(360, 520), (740, 320)]
TWO_WAYS = [SMALL_PHONE, PHONE_SIDEWAYS]


def test_grand_tichu_is_confirmed_with_its_stake(tichu):
    table = tichu("grand", lang="ko")
    check_screen(table.page, "tichu-grand-ko")
    table["grand"].tap()
    expect(table.page.get_by_role("dialog")).to_contain_text("+200")
    table["confirm-call"].tap()
    expect(table["call-0"]).to_have_text("라지 티츄")
    expect(table.verdict).to_have_text("민수, 서연, 도윤을 기다리고 있어요")
    for seat in (1, 2, 3):
        table.other_moves(seat, NoGrand())
    expect(table.page.locator("[data-card]")).to_have_count(14)


def test_exchange_choices_stay_when_somebody_calls_and_can_be_undone(tichu):
    table = tichu("exchange")
    table.pick("2r")
    table["slot-1"].tap()
    table["slot-2"].tap()
    table.pick("dragon")
    table.other_moves(2, CallTichu())
    table.expect_glimpse("splash", "Alexandra Richardson called Tichu")
    expect(table["slot-1"].get_by_role("img", name="star 2")).to_be_visible()
    expect(table["slot-2"].get_by_role("img", name="Dragon")).to_be_visible()

    table["exchange"].tap()
    table.expect_glimpse("verdict", "Give one card to each player")
    table["slot-2"].tap()
    for card, seat in (("dog", 2), ("3g", 3)):
        table.pick(card)
        table[f"slot-{seat}"].tap()
    expect(table["splash"]).to_have_count(0)
    check_screen(table.page, "tichu-exchange", sizes=SIZES + WITH_BROWSER_BARS)
    table["exchange"].tap()

    for seat, given in ((1, "2g 2b Kr"), (2, "2s Ab 3s"), (3, "4s 5s 6s")):
        table.other_moves(seat, {"do": "exchange", "cards": given.split()})
    expect(table.card("Ab")).to_contain_text("from Alexandra")
    assert [table.others[seat].sync()["view"]["received"][3 - seat] for seat in (1, 2, 3)] == [
        "2r",
        "dog",
        "3g",
    ]
    table["menu"].tap()
    table["log"].tap()
    looked_up = table.page.get_by_role("dialog").locator("figure svg")
    expect(looked_up).to_have_count(6)
    names = looked_up.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")
    assert names == ["jade 3", "Dog", "star 2", "sword 4", "pagoda Ace", "star King"]


def test_a_call_warns_when_the_partner_has_called(tichu):
    table = tichu("exchange", [(2, CallTichu())])
    table["tichu"].tap()
    expect(table["call-warning"]).to_contain_text("partner Alexandra Richardson has already called")
    check_screen(table.page, "tichu-call", sizes=TWO_WAYS)
    table.page.keyboard.press("Escape")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    assert table.others[1].sync()["view"]["calls"] == [0, 0, 100, 0]


def test_the_wish_is_asked_with_the_mah_jong_and_stays_in_sight(tichu):
    table = tichu()
    check_screen(table.page, "tichu-lead")
    table.play("mahjong")
    expect(table.page.get_by_role("dialog")).to_contain_text("You gave")
    expect(table["wish-none"]).to_be_visible()
    check_screen(table.page, "tichu-wish", sizes=TWO_WAYS)
    table["wish-7"].tap()
    expect(table["wish"]).to_have_text("Wish 7")
    table.others_pass(1, 2)
    table.other_moves(3, "4s")

    expect(table.verdict).to_contain_text("must play the wished 7")
    table["pass"].tap()
    table.expect_glimpse("verdict", "There is a wish for a 7")
    table.play("7r")
    expect(table["wish"]).to_have_count(0)
    expect(table["announcements"]).to_contain_text("You met the wish for a 7")


@pytest.mark.parametrize(("rank", "mark"), [(11, "J"), (14, "A")])
def test_both_full_houses_are_offered_for_two_pairs_and_the_phoenix(tichu, rank, mark):
    table = tichu()
    table.play("Jr Jg Ar Ag phoenix")
    expect(table["reading-11"]).to_contain_text("Full house of Jacks")
    expect(table["reading-14"]).to_contain_text("Full house of Aces")
    if mark == "J":
        check_screen(table.page, "tichu-phoenix", sizes=TWO_WAYS)
    table[f"reading-{rank}"].tap()
    expect(table["top"].get_by_role("img", name="Phoenix")).to_have_text(f"Phoenix{mark}")
    assert table.seen_by_others(lambda view: view["trick"])["trick"][0]["combination"]["rank"] == rank


def test_the_phoenix_is_not_asked_about_when_it_has_one_reading(tichu):
    table = tichu()
    table.play("3g phoenix")
    expect(table["trick"]).to_contain_text("pair of 3s")


def test_a_bomb_out_of_turn_takes_two_taps_and_nobody_can_miss_it(tichu):
    table = tichu("play", [(0, "2r"), (1, "Kr")], lang="ko", color_scheme="dark")
    place = table["bomb"].bounding_box()
    table["bomb"].tap()
    table.expect_selected("7r 7g 7b 7s")
    expect(table.verdict).to_have_text("7 포카드 폭탄: K 싱글을 이겨요")
    check_screen(table.page, "tichu-bomb-ko-dark")
    assert table["bomb"].bounding_box() == place
    table["bomb"].tap()
    table.expect_glimpse("splash", "내가 7 포카드 폭탄을 냈어요")
    expect(table.verdict).to_have_text("민수를 기다리고 있어요")
    table["bomb"].tap()
    table.expect_glimpse("verdict", "폭탄이 없어요")


def test_the_dog_hands_the_lead_to_the_partner(tichu):
    table = tichu()
    table.play("dog")
    expect(table["top"].get_by_role("img", name="Dog")).to_be_visible()
    expect(table["trick"]).to_contain_text("The Dog hands the lead to Alexandra")
    expect(table.verdict).to_have_text("Waiting for Alexandra Richardson")


def test_the_dragons_trick_is_given_by_name_and_can_be_undone(tichu):
    table = tichu()
    table.play("dragon")
    table.others_pass(1, 2, 3)
    table["gift-1"].tap()
    table["gift-3"].tap()
    expect(table["gift"]).to_have_text("Give it to <b>Dan")
    assert table["gift-3"].bounding_box()["x"] < table["gift-1"].bounding_box()["x"]
    check_screen(table.page, "tichu-gift")
    table["gift"].tap()
    expect(table["seat-3"]).to_contain_text("25 pts")


def test_after_a_refused_move_the_next_one_can_be_made(tichu):
    table = tichu("play", [(0, "2r"), (1, "5r"), (2, "pass"), (3, "9b")])
    table.pick("3g")
    expect(table.verdict).to_contain_text("Single 3: That does not beat the single 9")
    expect(table["play"]).to_have_attribute("data-dimmed", "true")
    table["play"].tap()
    table.expect_glimpse("verdict", "That does not beat the single 9")
    table["clear"].tap()
    table["shortcut"].first.tap()
    expect(table.verdict).to_have_text("Single Jack: beats the single 9")
    table["play"].tap()
    expect(table["trick"]).to_contain_text("You · single Jack · 5 points in the trick")


def test_a_selection_survives_other_peoples_moves(tichu):
    table = tichu("play", [(0, "2r")])
    table.pick("Ar")
    table.other_moves(1, "5r")
    table.others_pass(2, 3)
    expect(table.verdict).to_have_text("Single Ace: beats the single 5")
    table.expect_selected("Ar")
    expect(table["seat-2"]).to_contain_text("Passed")


def test_every_playable_combination_can_be_picked_from_a_list(tichu):
    table = tichu()
    table["all-plays"].tap()
    check_screen(table.page, "tichu-plays", sizes=TWO_WAYS)
    table.page.get_by_role("button", name="Pair of Aces").tap()
    table.expect_selected("Ar Ag")


def test_a_play_can_be_made_by_keyboard(tichu):
    table = tichu()
    table.card("Jr").focus()
    for key in ("Space", "ArrowRight", "Space"):
        table.page.keyboard.press(key)
    table["play"].press("Enter")
    expect(table["announcements"]).to_contain_text("You played the pair of Jacks")


def test_passing_by_itself_is_opt_in_and_only_when_nothing_can_be_played(tichu):
    spent_bomb = [(0, "7r 7g 7b 7s"), (1, "pass"), (2, "pass"), (3, "8s 9s Ts Js Qs")]
    table = tichu("play", spent_bomb, before_load=lambda page: page.clock.install())
    expect(table.verdict).to_contain_text("Nothing beats it")
    table.page.clock.run_for(5000)
    assert table.others[1].sync()["view"]["waiting"] == [0]
    table["menu"].tap()
    table["table-settings"].tap()
    table.page.get_by_role("switch", name="Pass for me").tap()
    table.others_pass(1, 2)
    table.other_moves(3, "4s")
    expect(table.verdict).to_contain_text("Beat the single 4")
    table.page.clock.run_for(5000)
    assert table.others[1].sync()["view"]["waiting"] == [0]
