"""Rounds as people have them: a score with its calls, totals, and a swept colour."""

from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import check_screen
from tests.browser.club_pages import type_scores
from tests.browser.fingers import slide


def test_a_round_by_its_score_claims_no_call(exported_site, visit):
    page = pad.start(visit(exported_site, "/pad/tichu"))
    pad.button(pad.team(page, 0), "Points").click()
    page.get_by_test_id("by-score").click()
    fields = page.locator("dialog .teams input")
    fields.first.fill("60")
    fields.last.fill("60")
    pad.save(page)
    expect(page.get_by_role("alert")).to_contain_text("No round ends 60 to 60")
    pad.button(page, "Plus or minus for Ana & Cho").click()
    check_screen(page, "pad-by-score", scrolls=True)
    pad.save(page)

    pad.expect_totals(page, -60, 60)
    expect(page.get_by_role("button", name="Edit Round 1:")).not_to_contain_text("Tichu")
    pad.open_round(page, 1)
    expect(fields.first).to_have_value("-60")


def test_a_sweep_takes_a_colours_free_cards_and_totals_need_no_cards(exported_site, visit):
    page = pad.start(visit(exported_site, "/pad/parade"), ["Ana", "Ben"], parade=True)
    pad.button(page, "Tap in the cards").click()
    pad.give(page, 1, "r4 g1")
    page.locator(".players button").first.click()
    page.locator("[data-card=r2]").hover()
    page.mouse.down()
    for card in ("r4", "g5", "r6"):
        page.locator(f"[data-card={card}]").hover()
    page.mouse.up()
    expect(page.locator("[data-card][aria-pressed=true] b")).to_have_text(["2", "3", "5", "6"])
    slide(page, "b1", "b3")
    page.locator("[data-card=b2]").tap()
    expect(page.locator("[data-card^=b][aria-pressed=true] b")).to_have_text(["1", "3"])
    pad.save(page)
    pad.expect_totals(page, 5, 6)

    pad.button(page, "Score another game").click()
    pad.button(page, "Enter totals only").click()
    type_scores(page, 30, 12)
    check_screen(page, "pad-totals")
    pad.button(pad.dialog(page), "Save").click()
    pad.expect_totals(page, 17, 36)
