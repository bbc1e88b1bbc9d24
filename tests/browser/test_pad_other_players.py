from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, check_screen
from tests.browser.score_pad import button, call, choose_points, dialog, expect_totals, save


def begin(visit, site, names, lang="en"):
    page = visit(site, f"/pad/tichu?players={len(names)}", size=SMALL_PHONE, lang=lang)
    for place, name in enumerate(names):
        page.locator(".names input").nth(place).fill(name)
    page.locator("button[type=submit]").tap()
    return page


def test_three_each_have_a_total_and_the_dummy_passes_on(visit, exported_site):
    page = begin(visit, exported_site, ["Ana", "Ben", "Cho"])
    dealer = page.get_by_test_id("dealer")
    expect(page.get_by_test_id("announcement")).to_have_text("Round 1 of 9")
    dealer.get_by_text("Ben").tap()
    call(page, "Dummy")
    choose_points(page, 0, 60)
    button(dialog(page).get_by_role("group", name="Who went out first?"), "Dummy").tap()
    check_screen(page, "pad-three-round", scrolls=True, sizes=[SMALL_PHONE])
    save(page)
    expect_totals(page, 40, 160, 40)
    page.reload()
    expect(page.get_by_role("group", name="Cho & Dummy")).to_be_visible()
    check_screen(page, "pad-three", scrolls=True)


def test_six_score_a_triple_win(visit, exported_site):
    page = begin(visit, exported_site, ["민수", "지민", "소라", "하준", "서연", "도윤"], lang="ko")
    button(page, "원투쓰리").last.tap()
    expect_totals(page, 0, 300)
    check_screen(page, "pad-six", scrolls=True)
    button(page, "점수 입력").first.tap()
    check_screen(page, "pad-six-round", scrolls=True, sizes=[SMALL_PHONE])
