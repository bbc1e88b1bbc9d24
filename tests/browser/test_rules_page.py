import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_fits, check_screen
from tests.browser.learner import content, tap

CASES = Path(__file__).parents[1] / "cases"
ASK_ALL = """async (questions) => {
    const field = document.querySelector('input[type=search]'), found = [];
    for (const question of questions) {
        field.value = question;
        field.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((done) => setTimeout(done));
        found.push([...document.querySelectorAll('[data-testid=answer]')].map((each) => each.dataset.entry));
    }
    return found;
}"""


@pytest.mark.parametrize(("game", "lang"), [("tichu", "ko"), ("parade", "en")])
def test_the_rules_show_every_entry_with_its_cards(visit, exported_site, game, lang):
    page = visit(exported_site, f"/rules/{game}", lang=lang, size=SMALL_PHONE)
    entries = [entry for chapter in content(game, "rules")["chapters"] for entry in chapter["entries"]]
    expect(page.locator("[data-entry]")).to_have_count(len(entries))
    expect(page.locator("figure")).to_have_count(sum(len(entry["figures"]) for entry in entries))
    expect(page.locator("a[href*=referee]")).to_have_count(1)
    assert_fits(page, scrolls=True)


def test_search_knows_both_languages_and_the_other_names(visit, exported_site):
    page = visit(exported_site, "/rules/tichu", lang="ko")
    for query, term, entry in [
        ("라티", "라지 티츄", "calls"),
        ("그랜드 티츄", "라지 티츄", "calls"),
        ("불사조 폭탄", None, "phoenix"),
        ("ＭＡＨＪＯＮＧ", "참새", "mahjong"),
        ("스티플", "스트레이트 플러시", "bombs"),
        ("동점", None, "match"),
        ("개는 누구한테 가요", None, "dog"),
        ("6인 개 누구한테", None, "more-players"),
        ("교환 몇장", None, "exchange"),
    ]:
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", entry)
        if term:
            expect(page.get_by_test_id("glossary")).to_contain_text(term)

    page.get_by_role("searchbox").fill("봉황으로 폭탄 되나요?")
    best = page.get_by_test_id("answer").first
    expect(best.locator("p").first).to_have_text("폭탄에는 봉황을 쓸 수 없어요.")
    expect(best.locator("figure:visible")).to_have_count(1)
    check_screen(page, "rules-search", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    page.get_by_role("searchbox").fill("<b>체스(")
    expect(page.get_by_text("찾지 못했어요")).to_be_visible()
    expect(page.locator("[data-entry]")).to_have_count(0)


def test_a_guests_question_has_its_answer_among_the_first_three(visit, exported_site):
    cases = [json.loads(line) for line in (CASES / "questions.jsonl").read_text("utf-8").splitlines()]
    page, missed = visit(exported_site, "/"), []
    for game in ("tichu", "parade"):
        page.evaluate("to => location.hash = to", f"/rules/{game}")
        expect(page.get_by_role("heading", level=1)).to_contain_text(game.title())
        expect(page.get_by_role("searchbox")).to_be_visible()
        asked = [case for case in cases if case["game"] == game]
        found = page.evaluate(ASK_ALL, [case["question"] for case in asked])
        missed += [
            case for case, ids in zip(asked, found, strict=True) if not {*ids[:3]} & {*case["entries"]}
        ]
    assert missed == []


def test_a_beginner_gets_advice_with_cards(visit, exported_site):
    for game, entry in (("tichu", "advice-leading"), ("parade", "advice-playing")):
        page = visit(exported_site, f"/rules/{game}?q={quote('뭐 내야 돼요')}", lang="ko", size=SMALL_PHONE)
        best = page.get_by_test_id("answer").first
        expect(best).to_have_attribute("data-entry", entry)
        expect(best.locator("figure:visible")).to_have_count(1)
        check_screen(page, f"rules-advice-{game}", scrolls=True, sizes=[SMALL_PHONE])


def test_a_link_asks_its_question_and_offers_the_referee_for_cards(visit, server):
    page = visit(server.url, f"/rules/tichu?q={quote('is 3 3 4 4 ok?')}", size=SMALL_PHONE)
    best = page.get_by_test_id("answer").first
    expect(best).to_have_attribute("data-entry", "combinations")
    expect(best.get_by_role("link", name="referee")).to_be_visible()
    page.evaluate("to => location.hash = to", f"/rules/tichu?q={quote('3명이서도 돼요?')}")
    expect(best).to_have_attribute("data-entry", "three-players")
    expect(best.get_by_role("link", name="referee")).to_have_count(0)
    check_screen(page, "rules-three", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    tap(page, "guide-3")
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "dummy")
    page.go_back()
    expect(best).to_have_attribute("data-entry", "three-players")
