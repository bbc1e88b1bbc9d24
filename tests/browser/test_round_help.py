import pytest
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.learner import content, plain, tap
from tests.browser.sheets import codes_on_screen


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_each_topic_is_one_labelled_tap_away(visit, exported_site, game, lang):
    page = visit(exported_site, f"/learn/{game}/help", lang=lang, size=SMALL_PHONE)
    expect(page.locator("[data-qr]")).to_be_visible()
    check_screen(page, f"help-{game}-{lang}")
    help = content(game, "help")
    for number, topic in enumerate([help["chart"], *help["topics"]]):
        page.locator("[data-testid=chart], [data-testid=topic]").nth(number).tap()
        expect(page.get_by_role("dialog")).to_contain_text(plain(topic["entries"][0]["say"], lang)[:20])
        if number < 2:
            check_screen(page, f"help-{game}-{lang}-{number}", sizes=[SMALL_PHONE, DESKTOP])
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_test_id("round-help")).to_be_visible()


def test_a_question_is_answered_and_outlasts_a_reload(visit, host):
    page = visit(host, "/learn/tichu/help", lang="ko", size=SMALL_PHONE)
    tap(page, "ask-question")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.insert_text("봉황으로 폭탄 되나요?")
    best = page.get_by_test_id("answer").first
    expect(best).to_have_attribute("data-entry", "phoenix")
    check_screen(page, "help-question", sizes=[SMALL_PHONE, DESKTOP])
    page.reload()
    expect(best).to_have_attribute("data-entry", "phoenix")


@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_its_code_opens_what_can_i_play_on_another_phone(visit, host, game):
    middle = visit(host, f"/learn/{game}/help", size=SMALL_PHONE, device_scale_factor=2)
    expect(middle.locator("[data-qr]")).to_be_visible()
    (link,) = codes_on_screen(middle)
    tap(middle, "hand-code")
    check_screen(middle, "help-code")
    own = visit(link, link.partition("#")[2])
    expect(own.get_by_role("heading", level=1)).to_contain_text("What can I play?")


def test_help_from_the_guide_leads_only_back_to_the_same_slide(visit, exported_site):
    page = visit(exported_site, "/learn/tichu/guide?step=second-trick")
    tap(page, "ask-help")
    expect(page.get_by_test_id("to-guide")).to_be_visible()
    expect(page.get_by_test_id("next")).to_have_count(0)
    tap(page, "to-guide")
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "second-trick")


def test_help_leads_to_its_tables_pad_and_gives_six_players_no_count_for_four(visit, exported_site):
    page = pad.start(visit(exported_site, "/pad/tichu", size=SMALL_PHONE))
    four = page.url
    tap(page, "to-help", "to-pad")
    expect(page).to_have_url(four)

    page.evaluate("location.hash = '/learn/tichu/guide'")
    tap(page, "guide-6", "ask-help")
    expect(page.get_by_test_id("round-help").get_by_test_id("guide-6")).to_be_visible()
    page.evaluate("location.hash = '/learn/tichu/guide/6?step=triple-win'")
    tap(page, "to-pad")
    page.wait_for_url("**#/pad/tichu?players=6")
    page.locator("form [type=submit]").tap()
    tap(page, "to-help")
    expect(page.get_by_test_id("guide-6")).to_be_visible()
    expect(page.get_by_test_id("next")).to_have_count(0)
    check_screen(page, "help-six")


def test_only_tichus_count_can_be_cut_short_and_a_later_one_ends_at_the_pad(visit, exported_site):
    for route, ways in (
        ("parade/guide?step=last-round", ["next"]),
        ("tichu/guide?step=was-double-win", ["to-pad", "next"]),
        ("tichu/guide?step=count", ["to-pad"]),
    ):
        buttons = visit(exported_site, f"/learn/{route}").locator("nav [data-testid]")
        expect(buttons).to_have_count(len(ways))
        assert [each.get_attribute("data-testid") for each in buttons.all()] == ways
