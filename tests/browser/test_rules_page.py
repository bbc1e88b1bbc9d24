import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_fits, check_screen
from tests.browser.learner import content


@pytest.mark.parametrize(("game", "lang"), [("tichu", "ko"), ("parade", "en")])
def test_the_rules_show_every_entry_with_its_cards(visit, exported_site, game, lang):
    page = visit(exported_site, f"/rules/{game}", lang=lang, size=SMALL_PHONE)
    entries = [entry for chapter in content(game, "rules")["chapters"] for entry in chapter["entries"]]
    expect(page.locator("[data-entry]")).to_have_count(len(entries))
    expect(page.locator("figure")).to_have_count(sum(len(entry["figures"]) for entry in entries))
    expect(page.locator("a[href*=referee]")).to_have_count(0)
    assert_fits(page, scrolls=True)


def test_search_knows_both_languages_and_the_other_names(visit, exported_site):
    page = visit(exported_site, "/rules/tichu", lang="ko")
    for query, term, entry in [
        ("라티", "라지 티츄", "calls"),
        ("그랜드 티츄", "라지 티츄", "calls"),
        ("불사조 폭탄", None, "wish-hard-cases"),
        ("ＭＡＨＪＯＮＧ", "참새", "mahjong"),
        ("스티플", "스트레이트 플러시", "bombs"),
        ("동점", None, "match"),
    ]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", entry)
        if term:
            expect(page.get_by_test_id("glossary")).to_contain_text(term)

    page.get_by_role("searchbox").fill("용")
    check_screen(page, "rules-search", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    page.get_by_role("searchbox").fill("<b>체스(")
    expect(page.get_by_text("찾지 못했어요")).to_be_visible()
    expect(page.locator("[data-entry]")).to_have_count(0)
