"""Back closes a sheet or returns to the place that was left, and a reload keeps what was half done."""

import pytest
from playwright.sync_api import expect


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
    sheet.get_by_role("link", name="Rules").tap()
    page.get_by_role("link", name="Back").tap()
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
