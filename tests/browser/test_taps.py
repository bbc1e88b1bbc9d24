"""A second tap, and a tap on what has only just appeared, decide nothing. Quick taps that are meant count."""

from playwright.sync_api import expect

from hanpan.core.game import DEALER
from hanpan.tichu.rules.actions import Collect, NoGrand
from hanpan.tichu.rules.notation import cards
from tests.browser.checks import THINKING
from tests.browser.fingers import double_tap, tap_again, tap_once, tap_quickly
from tests.browser.parade_table import scripted
from tests.browser.tichu_table import HANDS, holding
from tests.support.coach import second_grand
from tests.support.server import new_token

RUN_AND_PHOENIX = [
    cards("mahjong 2r 3r 4g 5r 6r 7b 7s Jr Jg Ar Ag phoenix dragon"),
    cards("2g 2b 3g 3b 4r 7r 7g 5g dog 8r 8g 9r Tr Kr"),
    *HANDS[2:],
]


def test_a_double_tap_on_play_leaves_the_wish_open_and_quick_taps_pick_cards(tichu):
    table = tichu()
    tap_quickly(table.card("7r"), table.card("7g"), table.card("7b"))
    table.expect_selected("7r 7g 7b")
    table.pick("7r 7g 7b")
    double_tap(table.card("mahjong"))
    table.expect_selected("mahjong")
    double_tap(table["play"])
    expect(table["wish-none"]).to_be_visible()
    table["wish-8"].tap()
    assert table.seen_by_others(lambda view: view["trick"])["wish"] == 8


def test_a_double_tap_on_next_turns_one_slide(server, visit):
    page = visit(server.url, "/learn/tichu/guide")
    double_tap(page.get_by_test_id("next"))
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "higher")


def test_a_double_tap_on_play_leaves_the_phoenix_unread(tichu):
    table = tichu(
        hands=RUN_AND_PHOENIX, moves=[(0, "Ar"), (1, "pass"), (2, "pass"), (3, "pass"), (DEALER, Collect())]
    )
    table.pick("3r 4g 5r 6r phoenix")
    double_tap(table["play"])
    table["reading-7"].tap()
    expect(table["trick"]).to_contain_text("You")
    assert table.others[1].sync()["view"]["trick"][-1]["combination"]["phoenix"] == 7


def test_a_tap_on_a_button_that_has_only_just_come_does_nothing(tichu):
    table = tichu("grand")
    table["no-grand"].tap()
    table.page.evaluate("finger.at(performance.now())")
    for seat in (1, 2, 3):
        table.other_moves(seat, NoGrand())
    tap_once(table["slot-1"])
    expect(table["slot-1"]).to_have_attribute("aria-pressed", "false")
    table["slot-1"].tap()
    expect(table["slot-1"]).to_have_attribute("aria-pressed", "true")


def test_two_quick_taps_preview_and_play_a_parade_card_and_a_third_picks_no_other(parade):
    page, _ = parade(scripted(["k1 k2 k3 k4 k10", "b10"], "g9 r9 y8 g8 y9 p9", pile="b9"))
    double_tap(page.locator("[data-card=k2]"))
    expect(page.locator("[data-line-card=k2]")).to_be_visible()
    tap_again(page)
    expect(page.locator("[data-card][aria-pressed=true]")).to_have_count(0)


def test_try_again_opens_one_table_however_slow_the_answer(server, visit):
    token, record = new_token(), second_grand()
    table = server.prepare("tichu", [token, *["casual"] * 3], record.moves, options=record.options)
    page = visit(server.url, f"/review/{table}?seat=0", before_load=holding(token))
    asked = []
    page.route("**/retry", lambda route: asked.append(route))
    again = page.get_by_test_id("try-again").first
    again.wait_for(timeout=THINKING)
    double_tap(again)
    expect(again).to_have_attribute("aria-busy", "true")
    again.tap()
    again.press("Enter")
    (request,) = asked
    request.continue_()
    expect(page.get_by_test_id("tichu-table")).to_be_visible()
