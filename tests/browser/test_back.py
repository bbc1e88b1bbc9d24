"""Back closes a sheet or returns to the place that was left, and a reload keeps what was half done."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, THINKING, shot
from tests.browser.fingers import double_tap
from tests.browser.tichu_table import holding
from tests.support.coach import second_grand
from tests.support.server import new_token


def test_back_closes_a_sheet_and_one_that_was_closed_by_hand_costs_no_press(server, visit):
    page = visit(server.url, "/rules/tichu")
    page.goto(page.url.split("#")[0] + "#/learn/tichu/lesson/climbing")
    menu, sheet = page.get_by_test_id("menu"), page.get_by_role("dialog")
    for _ in range(2):
        menu.tap()
        expect(sheet).to_be_visible()
        page.go_back()
        expect(sheet).to_have_count(0)
        expect(menu).to_be_visible()
    menu.tap()
    sheet.get_by_test_id("leave").tap()
    expect(menu).to_have_count(0)
    page.go_back()
    menu.tap()
    sheet.get_by_role("button", name="Close").tap()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_be_visible()


@pytest.mark.parametrize(("game", "cards"), [("tichu", ["7r", "7g"]), ("parade", ["k3", "k5"])])
def test_the_referee_keeps_its_cards(server, visit, game, cards):
    page = visit(server.url, f"/referee/{game}")
    page.locator("[data-colour=k], [data-testid=place-play]").tap()
    for card in cards:
        page.locator(f"[data-card='{card}']").tap()
    chosen = page.locator("[data-card][aria-pressed=true]")
    page.locator(f"a[href='#/rules/{game}']").tap()
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.go_back()
    expect(chosen).to_have_count(2)
    page.reload()
    expect(chosen).to_have_count(2)


def test_exchange_cards_stay_placed_over_a_reload(tichu):
    table = tichu("exchange")
    for seat, card in ((1, "2r"), (3, "dog")):
        table.pick(card)
        table[f"slot-{seat}"].tap()
    table.page.reload()
    table.pick("Ar")
    table["slot-2"].tap()
    table["exchange"].tap()
    expect(table.verdict).to_contain_text("Waiting for")
    for seat, name in ((1, "2"), (2, "Ace"), (3, "Dog")):
        expect(table[f"slot-{seat}"]).to_have_accessible_name(re.compile(name))


@pytest.mark.slow
def test_back_from_a_position_returns_to_its_place_in_the_review(server, visit):
    token, record = new_token(), second_grand()
    table = server.prepare("tichu", [token, *["casual"] * 3], record.moves, options=record.options)
    page = visit(server.url, f"/review/{table}?seat=0", size=SMALL_PHONE, before_load=holding(token))
    page.get_by_test_id("show-answer").first.tap(timeout=THINKING)
    link = page.get_by_test_id("every-move").last
    link.scroll_into_view_if_needed()
    top = page.evaluate("scrollY")
    assert top > 0
    link.tap()
    page.get_by_test_id("later").tap()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.get_by_test_id("show-answer").first).to_have_attribute("aria-expanded", "true")
        page.wait_for_function("(top) => scrollY === top", arg=top)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_guide_reopens_where_it_was_left_and_can_start_again(server, visit, lang):
    page = visit(server.url, "/learn/tichu/guide?step=dog", lang=lang)
    guide = page.get_by_test_id("table-guide")
    page.get_by_test_id("next").tap()
    page.locator("a[href='#/learn/tichu']").tap()
    page.get_by_test_id("guide").tap()
    expect(guide).to_have_attribute("data-step", "phoenix")
    shot(page, f"guide-resumed-{lang}")
    page.locator(".toast button").tap()
    expect(guide).to_have_attribute("data-step", "sit")


def test_starting_the_lessons_over_can_be_undone_and_a_second_tap_opens_no_lesson_under_the_toast(
    server, visit
):
    page = visit(server.url, "/learn/tichu/lesson/climbing")
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("leave").tap()
    page.get_by_test_id("start-over").tap()
    double_tap(page.get_by_role("button", name="Undo"))
    page.reload()
    expect(page.get_by_test_id("start-over")).to_be_visible()
