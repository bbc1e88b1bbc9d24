"""From the card on the table to a kept score, on a small phone, as a guest does it."""

import pytest
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_fits, check_screen, shot
from tests.browser.conftest import CAFE_HOST
from tests.browser.first_table import first_table
from tests.browser.learner import finish_lesson, tap, without_pauses
from tests.browser.sheets import printed_code

LANGS = pytest.mark.parametrize("lang", ["en", "ko"])


def scan(visit, link, **phone):
    return visit(link, link.partition("#")[2], size=SMALL_PHONE, **phone)


def fits(page):
    def check(name):
        shot(page, f"first-table-{name}")
        assert_fits(page)

    return check


@pytest.mark.journey
def test_a_first_table_over_plain_http(visit, host):
    page = scan(visit, printed_code(visit, host, "달빛 보드게임"), lang="ko")
    assert not page.evaluate("isSecureContext")
    first_table(page, fits(page))


def test_a_first_table_with_the_network_off(visit, exported_site, console):
    console.allow_lost_connection()
    # Of the addresses that a test can use, only the loopback one has a service worker.
    link = printed_code(visit, exported_site, "달빛 보드게임").replace(CAFE_HOST, "127.0.0.1")
    page = scan(visit, link, lang="ko", secure=True)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    first_table(page, fits(page))


@LANGS
@pytest.mark.parametrize("name", ["", "The Very Long Table Board Game Café 2F"], ids=["blank", "named"])
def test_a_cafes_first_screen_has_one_way_into_each_game_with_help_and_the_score(
    visit, exported_site, name, lang
):
    page = scan(visit, printed_code(visit, exported_site, name), lang=lang)
    expect(page.get_by_test_id("cafe-parade")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)
    in_sight = page.evaluate("""() => [...document.querySelectorAll(':is(a, button, input):not(header *)')]
        .filter((control) => control.getBoundingClientRect().top < innerHeight - 20)
        .map((it) => [it.getAttribute('href'), it.getBoundingClientRect().bottom <= innerHeight])""")
    ways = ("#/learn/{}/guide", "#/learn/{}/help", "#/pad/{}")
    assert in_sight == [[way.format(game), True] for game in ("tichu", "parade") for way in ways]
    shot(page, f"cafe-first-{len(name)}-{lang}")
    check_screen(page, f"cafe-home-{len(name)}-{lang}", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])


def test_each_rounds_count_leads_back_to_the_same_pad_until_the_match_is_won(visit, host):
    page = pad.start(visit(host, "/pad/tichu"), target=100)
    address = page.url
    for points in (60, 70):
        tap(page, "to-help", "next", "to-pad")
        expect(page).to_have_url(address)
        pad.enter(page, points)
    pad.expect_totals(page, 130, 70)
    expect(page.get_by_test_id("guide-on")).to_have_count(0)
    tap(page, "to-help", "next", "to-pad")
    page.wait_for_url("**#/pad/tichu")


def test_the_last_lesson_leads_to_a_first_game_against_bots(visit, host):
    page = visit(
        host, "/learn/parade/lesson/the-end", lang="ko", size=SMALL_PHONE, before_load=without_pauses
    )
    finish_lesson(page, "parade", "the-end", "ko")
    assert_fits(page)
    tap(page, "first-game")
    page.wait_for_url("**#/t/*")
    expect(page.locator("button[data-card]")).to_have_count(5)

    page.evaluate("location.hash = '/learn/tichu'")
    tap(page, "first-game")
    expect(page.get_by_test_id("no-grand")).to_be_visible()
