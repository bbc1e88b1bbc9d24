"""What Safari, KakaoTalk and a laptop without Wi-Fi do, with Chromium standing in for them."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import SMALL_PHONE, check_screen
from tests.browser.gathering import open_table
from tests.browser.learner import tap
from tests.browser.tichu_table import holding
from tests.support.server import new_token

SAVED_TOKEN = "JSON.parse(localStorage['hanpan.token']).data"
# Android's: no share sheet. It notes the links that go to the app, and what is copied.
KAKAOTALK = {
    "user_agent": "Mozilla/5.0 (Linux; Android 14; wv) Chrome/124.0 Mobile Safari/537.36 KAKAOTALK/10.8.3",
    "size": SMALL_PHONE,
    "before_load": lambda page: page.add_init_script("""
        navigation.addEventListener('navigate', (event) => {
            if (!event.destination.url.startsWith('kakaotalk:')) return;
            window.toApp = event.destination.url;
            event.preventDefault();
        });
        addEventListener('copy', ({ target }) => (window.copied = target.value));
    """),
}


def open_outside(page):
    """Returns the link that KakaoTalk is asked to open."""
    tap(page, "open-outside")
    asked = page.wait_for_function("() => window.toApp").json_value()
    assert asked.startswith("kakaotalk://web/openExternal?url=")
    [link] = parse_qs(urlsplit(asked).query)["url"]
    assert page.evaluate(SAVED_TOKEN) not in link
    return link


def test_a_server_that_answers_is_believed_though_the_browser_says_offline(visit, server, console):
    def wifi_off(page):
        page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")

    page = visit(server.url, secure=True, service_workers="block", before_load=wifi_off)
    expect(page.get_by_test_id("play-tichu")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_have_count(0)

    console.allow_lost_connection()
    page.route("**/healthz", lambda route: route.abort())
    page.evaluate("dispatchEvent(new Event('offline'))")
    expect(page.get_by_test_id("offline")).to_be_visible()
    page.unroute("**/healthz")
    expect(page.get_by_test_id("offline")).to_have_count(0)


def test_a_seat_of_the_first_release_outlasts_safaris_erasing_the_storage(visit, server):
    token = new_token()
    table = server.create(token, "parade", bots="casual")
    first = visit(server.url, f"/t/{table}", before_load=holding(token))
    expect(first.get_by_test_id("hand")).to_be_visible()
    while not (cookies := first.context.cookies()):
        first.wait_for_timeout(50)
    assert [(each["path"], each["httpOnly"]) for each in cookies] == [("/_api/token", True)]

    later = visit(server.url, f"/t/{table}", storage_state={"cookies": cookies})
    expect(later.get_by_test_id("hand")).to_be_visible()
    assert later.evaluate(SAVED_TOKEN) == token


def test_a_seat_goes_along_from_kakaotalk(visit, server):
    page = visit(server.url, "/new/tichu", lang="ko", **KAKAOTALK)
    open_table(page, "지민")
    check_screen(page, "kakao-lobby", scrolls=True, sizes=[SMALL_PHONE])
    tap(page, "outside")
    check_screen(page, "kakao-seat", scrolls=True, sizes=[SMALL_PHONE])
    route = urlsplit(open_outside(page)).fragment
    assert "?ticket=" in route

    usual = visit(server.url, route)
    expect(usual.get_by_test_id("start")).to_be_visible()
    expect(usual.get_by_test_id("outside")).to_have_count(0)


def test_in_kakaotalk_a_file_is_copied_as_text_and_a_pad_goes_along(visit, server):
    page = pad.start(visit(server.url, "/pad/tichu", **KAKAOTALK))
    pad.enter(page, 65)
    pad.button(page, "Result").tap()
    page.get_by_role("button", name="JSON").tap()
    expect(page.get_by_role("heading", name="This app cannot save files")).to_be_visible()
    check_screen(page, "kakao-file", scrolls=True, sizes=[SMALL_PHONE])
    tap(page, "copy-file")
    assert "Ana" in str(json.loads(page.wait_for_function("() => window.copied").json_value()))

    pad.expect_totals(visit(server.url, urlsplit(open_outside(page)).fragment), 65, 35)


def test_kakaotalks_strip_leaves_the_referee_on_one_screen(visit, server):
    page = visit(server.url, "/referee/tichu", **KAKAOTALK)
    expect(page.get_by_test_id("verdict")).to_be_visible()
    check_screen(page, "kakao-referee", sizes=[SMALL_PHONE])


def test_codes_and_cards_keep_their_colours_in_a_forced_dark_mode(visit, server):
    def picture(page, selector):
        return page.locator(selector).first.screenshot()

    def force_dark(page, scheme):
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        page.emulate_media(color_scheme=scheme)

    page = visit(server.url, "/rules/tichu", color_scheme="dark")
    page.get_by_role("button", name="Light theme").tap()
    card = picture(page, ".card-face")
    force_dark(page, "dark")
    assert picture(page, ".card-face") == card

    # Like older versions of Samsung Internet, Chromium takes no notice of `color-scheme` in this case.
    page = visit(server.url, "/new/tichu")
    open_table(page, "Ana")
    page.add_style_tag(content="* { border-radius: 0 !important }")
    heading, code = picture(page, "main"), picture(page, "[data-qr]")
    force_dark(page, "light")
    assert picture(page, "main") != heading
    assert picture(page, "[data-qr]") == code


def test_a_link_has_a_preview_in_both_languages(visit, exported_site):
    page = visit(exported_site)
    expect(page.locator("meta[property='og:title']")).to_have_attribute("content", "한판 Hanpan")
    description = page.locator("meta[property='og:description']").get_attribute("content")
    assert "티츄" in description
    assert "Tichu" in description


@pytest.mark.parametrize("secure", [False, True])
def test_the_guide_says_so_where_it_cannot_keep_the_screen_on(visit, exported_site, secure):
    page = visit(exported_site, "/learn/tichu/guide", secure=secure)
    expect(page.get_by_test_id("next")).to_be_visible()
    expect(page.get_by_test_id("may-sleep")).to_have_count(0 if secure else 1)
    if not secure:
        check_screen(page, "guide-may-sleep")
