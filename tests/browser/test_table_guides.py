import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, assert_fits, check_screen, shot
from tests.browser.learner import KOREAN_VOICE, guide_parts, guide_slides, hurry, plain, tap
from tests.browser.sheets import SAMPLE


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_next_leads_through_every_slide_and_the_help_and_each_fits(visit, exported_site, game, lang):
    """Each question is answered wrongly first."""
    page = visit(exported_site, f"/learn/{game}", lang=lang, size=SMALL_PHONE)
    tap(page, "guide")
    hurry(page)
    words, slides = page.locator("[aria-live=polite].words"), guide_slides(game)

    def reads(text, name):
        expect(words).to_contain_text(plain(text, lang).partition("{")[0].replace("\n", ""))
        shot(page, f"guide-{game}-{lang}-{name}")
        assert_fits(page)

    for number, slide in enumerate(slides):
        if slide.get("example"):
            expect(page.get_by_test_id("example")).to_have_attribute("data-moves-left", "0")
        reads(slide["say"], f"{number:02}")
        if slide["id"] == "exchange":
            check_screen(page, f"guide-exchange-{lang}")
        if "choices" in slide:
            tap(page, f"choice-{(slide['right'] + 1) % len(slide['choices'])}")
            reads(slide["hint"], f"{number:02}-wrong")
            tap(page, f"choice-{slide['right']}")
            reads(slide["why"], f"{number:02}-solved")
        if slide is not slides[-1]:
            tap(page, "next")
        if slide["id"] == guide_parts(game)[0][-1]:
            expect(page.get_by_test_id("round-help")).to_be_visible()
            tap(page, "next")
    expect(page.get_by_test_id({"tichu": "to-help", "parade": "to-pad"}[game])).to_be_visible()


@pytest.mark.parametrize(("game", "most_taps"), [("tichu", 8), ("parade", 5)])
def test_the_first_real_card_comes_soon_after_a_scan_even_with_house_rules(
    visit, exported_site, game, most_taps
):
    page = visit(exported_site, f"/at/{SAMPLE['code']}", lang="ko")
    page.get_by_test_id(f"cafe-{game}").get_by_test_id("guide").tap()
    guide, taps, read = page.get_by_test_id("table-guide"), 1, ""
    while step := guide.get_attribute("data-step"):
        # The words, and the labels of the figures.
        read += " ".join(page.locator(".words, figcaption").all_inner_texts())
        if page.locator("[data-first-card]").count():
            break
        tap(page, "next")
        taps += 1
        expect(guide).not_to_have_attribute("data-step", step)
    assert taps <= most_taps
    assert len(re.findall("[가-힣0-9A-Z]", read)) <= 450


@pytest.mark.parametrize(("players", "lang"), [(3, "ko"), (6, "en")])
def test_three_and_six_players_have_a_short_guide(visit, exported_site, players, lang):
    page = visit(exported_site, "/learn/tichu", lang=lang, size=SMALL_PHONE)
    tap(page, f"guide-{players}")
    for slide in guide_slides("tichu", f"guide-{players}"):
        expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", slide["id"])
        if slide["id"] == "exchange":
            check_screen(page, f"guide-{players}")
        tap(page, "to-pad" if slide["id"] in ("score", "triple-win") else "next")
    page.wait_for_url(f"**#/pad/tichu?players={players}")


def test_a_guide_keeps_its_place_over_a_reload_and_plays_an_example_again(visit, host):
    page = visit(host, "/learn/tichu/guide?step=higher")
    tap(page, "next")
    page.reload()
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "trick")
    hurry(page)
    expect(page.get_by_test_id("again")).to_be_visible()
    page.evaluate("() => { Date.now = () => 0; }")
    tap(page, "again")
    expect(page.get_by_test_id("example")).to_have_attribute("data-moves-left", "4")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "higher")


def test_steps_are_read_aloud_where_there_is_a_voice(visit, exported_site):
    page = visit(
        exported_site,
        "/learn/parade/guide",
        lang="ko",
        before_load=lambda page: page.add_init_script(KOREAN_VOICE),
    )
    expect(page.get_by_test_id("read-aloud")).to_be_visible()
    assert page.evaluate("heard") == []

    tap(page, "read-aloud", "next")
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "deal")
    first, stop, second = page.evaluate("heard")
    assert first.startswith("ko-KR 점수가 낮아야 이겨요. 가져온 카드는")
    assert (stop, second[:17]) == ("stop", "ko-KR 5장씩 나눠 주세요.")

    tap(page, "language")
    expect(page.get_by_test_id("read-aloud")).to_have_count(0)
