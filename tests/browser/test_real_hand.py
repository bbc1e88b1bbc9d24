"""What can I play? A first-timer's own phone, beside real cards."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, THINKING, check_screen

SIZES = [SMALL_PHONE, PHONE_SIDEWAYS, DESKTOP]
HAND = "mahjong 2r 3g 4b 5s 5r 8r 8g 8b 8s Jg Jb Ks phoenix"


def tap(page, *controls):
    for control in controls:
        page.get_by_test_id(control).tap()


def tap_in(page, cards):
    for card in cards.split():
        page.locator(f"button[data-card='{card}']").tap()


def tap_in_parade(page, cards):
    for card in cards.split():
        if not page.locator(f"button[data-card={card}]").count():
            page.locator(f"[data-colour={card[0]}]").tap()
        tap_in(page, card)


def put_on_table(page, cards):
    tap(page, "place-top", "clear-table")
    tap_in(page, cards)
    tap(page, "done")


def shown(page, name):
    return page.locator(f"[data-{name}]").evaluate_all(f"all => all.map((each) => each.dataset.{name})")


def test_a_tichu_hand_is_helped_through_a_round(host, visit):
    page = visit(host, "/hand/tichu", size=SMALL_PHONE)
    verdict, held = page.get_by_test_id("verdict"), page.locator("[data-held]")
    tap_in(page, f"{HAND} Ar")
    expect(page.get_by_text("Nobody holds more than 14")).to_be_visible()
    tap(page, "done")
    expect(verdict).to_contain_text("lead any of these", timeout=THINKING)
    assert shown(page, "kind") == ["straight", "pair_run", "full_house", "triple", "pair", "single", "bomb"]

    put_on_table(page, "Tr Tg")
    expect(verdict).to_have_text("These beat the pair of 10s. You may also pass.")
    assert shown(page, "play") == ["Jg Jb", "Ks phoenix", "8r 8g 8b 8s"]
    page.get_by_test_id("wish").select_option("K")
    expect(verdict).to_contain_text("You can play the wished King, so you must.")
    page.locator("[data-held=Jg]").tap()
    expect(verdict).to_have_attribute("data-tone", "no")
    page.locator("[data-play='Ks phoenix']").tap()
    expect(verdict).to_have_attribute("data-tone", "yes")
    tap(page, "played")
    expect(held).to_have_count(12)
    expect(page.get_by_test_id("wish")).to_have_value("")

    put_on_table(page, "9r 9g 9b 9s")
    page.reload()
    expect(verdict).to_contain_text("Nothing in your hand beats", timeout=THINKING)
    tap(page, "new-hand")
    expect(page.get_by_test_id("done")).to_be_disabled()
    page.get_by_role("button", name="Undo").tap()
    expect(held).to_have_count(12)
    tap(page, "edit-hand")
    tap_in(page, "dog")
    page.go_back()
    expect(held).to_have_count(13)


def test_a_stray_tap_takes_no_card_from_the_hand_and_a_met_wish_stays_over(exported_site, visit):
    page = visit(exported_site, "/hand/tichu", size=SMALL_PHONE)
    tap_in(page, "8r Kb")
    tap(page, "done")
    page.get_by_test_id("wish").select_option("8")
    tap(page, "place-top")
    tap_in(page, "Kb")
    expect(page.get_by_text("That card is in your hand")).to_be_visible()
    tap_in(page, "8g")
    tap(page, "done")
    verdict = page.get_by_test_id("verdict")
    expect(verdict).to_contain_text("already", timeout=THINKING)
    tap(page, "place-top")
    tap_in(page, "8g 7g")
    tap(page, "done")
    expect(page.get_by_test_id("wish")).to_have_value("")
    expect(page.locator("[data-held], [data-card]")).to_have_count(2)


def test_a_parade_hand_sees_what_each_card_takes_as_the_line_moves_on(host, visit):
    page = visit(host, "/hand/parade", size=SMALL_PHONE)
    tap_in_parade(page, "g3 g9 r0 r7 k1")
    tap(page, "done")
    tap_in_parade(page, "g8 r3 y6 k5 b2 p1")
    tap(page, "done")
    expect(page.locator("[data-held=g3]")).to_contain_text("Takes 211 points", timeout=THINKING)
    expect(page.get_by_test_id("verdict")).to_have_text("These take nothing: green 9, red 7.")
    page.locator("[data-held=g3]").tap()
    tap(page, "played")
    tap_in_parade(page, "b4")
    tap(page, "done", "other-card")
    tap_in_parade(page, "y2")
    expect(page.locator("[data-laid=y6]")).to_contain_text("colour")
    tap(page, "lay", "done")
    page.reload()
    expect(page.locator("[data-held=r0]")).to_contain_text("Takes nothing", timeout=THINKING)
    assert shown(page, "laid") == ["k5", "p1", "g3", "y2"]
    assert shown(page, "held") == ["g9", "r0", "r7", "k1", "b4"]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_each_screen_fits(server, visit, lang):
    def check(name):
        if page.get_by_test_id("verdict").count():
            expect(page.locator("[data-tone]")).to_be_visible()
        check_screen(page, f"hand-{name}-{lang}", sizes=SIZES)

    page = visit(server.url, "/hand/tichu", lang=lang, size=SMALL_PHONE)
    tap_in(page, HAND.replace("phoenix", "dragon"))
    check("tichu-fill")
    tap(page, "done")
    check("tichu-lead")
    put_on_table(page, "phoenix")
    page.get_by_test_id("phoenix").select_option("4")
    page.get_by_test_id("wish").select_option("J")
    check("tichu-wish")

    page = visit(server.url, "/hand/parade", lang=lang, size=SMALL_PHONE)
    tap_in_parade(page, "g3 g9 r0 r7 b10")
    tap(page, "done")
    tap_in_parade(page, "g8 g1 r3 r9 y6 y10 k5 k7 k2 p1")
    check("parade-fill")
    tap(page, "done")
    page.locator("[data-held=g3]").tap()
    check("parade-card")
