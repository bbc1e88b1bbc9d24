import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, check_screen
from tests.browser.learner import content, finish_guide, tap

# Headless Chromium has no voices. This one speaks Korean only, and notes what it is given.
KOREAN_VOICE = """
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: 'ko-KR', localService: true }];
    speechSynthesis.speak = ({ lang, text }) => heard.push(`${lang} ${text}`);
    speechSynthesis.cancel = () => heard.push('stop');
"""


# Tichu in English is part of test_cafe_journey.py.
@pytest.mark.parametrize(("game", "lang"), [("tichu", "ko"), ("parade", "en"), ("parade", "ko")])
def test_a_guide_leads_to_the_score_pad(visit, exported_site, game, lang):
    page = visit(exported_site, f"/learn/{game}", lang=lang, size=SMALL_PHONE)
    tap(page, "guide")
    finish_guide(page, game, lang)
    tap(page, "to-pad")
    page.wait_for_url(f"**#/pad/{game}")


@pytest.mark.parametrize(("players", "lang"), [(3, "ko"), (6, "en")])
def test_three_and_six_players_have_a_short_guide(visit, exported_site, players, lang):
    page = visit(exported_site, "/learn/tichu", lang=lang, size=SMALL_PHONE)
    tap(page, f"guide-{players}")
    for slide in content("tichu", f"guide-{players}")["slides"]:
        expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", slide["id"])
        if slide["id"] == "exchange":
            check_screen(page, f"guide-{players}")
        tap(page, "next")
    tap(page, "to-pad")
    page.wait_for_url(f"**#/pad/tichu?players={players}")


def test_a_guide_keeps_its_place_over_a_reload_and_a_look_at_the_rules(visit, exported_site):
    page = visit(exported_site, "/learn/tichu/guide?step=target")
    guide = page.get_by_test_id("table-guide")
    tap(page, "next")
    page.reload()
    expect(guide).to_contain_text("Do not deal the rest yet.")
    check_screen(page, "guide")

    tap(page, "ask-rules")
    expect(page.get_by_role("searchbox")).to_be_visible()
    page.get_by_role("link", name="Back").tap()
    expect(guide).to_have_attribute("data-step", "deal-eight")
    page.keyboard.press("ArrowLeft")
    expect(guide).to_have_attribute("data-step", "target")


def test_a_numbered_address_of_the_first_release_opens_the_same_slide(visit, exported_site):
    page = visit(exported_site)
    for address, slide in {
        "tichu/guide?step=13": "bomb",
        "tichu/guide?step=14": "deal-eight",
        "tichu/guide?step=26": "call",
        "parade/guide?step=12": "play-on",
        "parade/guide?step=99": "end",
    }.items():
        page.goto(f"{page.url.partition('#')[0]}#/learn/{address}")
        expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", slide)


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
