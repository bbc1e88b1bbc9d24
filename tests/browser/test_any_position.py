"""Advice for a real hand: tapped in, shared as a link, and played out against bots."""

import pytest
from playwright.sync_api import expect

from tests.browser import in_browser as taps
from tests.browser.checks import SMALL_PHONE, THINKING, check_screen
from tests.browser.test_real_hand import tap, tap_in, tap_in_parade
from tests.support.caller import Caller

HAND = "3r 9g 9b Ks dragon"
PHONE_SETUP = """
navigator.canShare = () => true;
navigator.share = async ({ url }) => { window.shared = url; };
if (location.host) localStorage['hanpan.pace'] = JSON.stringify({ v: 1, data: 'instant' });
"""


def set_up(page):
    page.context.add_init_script(PHONE_SETUP)


def query_of(page):
    return page.url.partition("?")[2]


def choose(page, **labels):
    for name, label in labels.items():
        page.get_by_test_id(name.replace("_", "-")).select_option(label=label)


def expect_advice(page):
    expect(page.get_by_test_id("why")).to_be_visible(timeout=THINKING)


@pytest.mark.journey
def test_offline_a_real_hand_gets_advice_is_shared_and_is_played_out(exported_site, visit, console):
    console.allow_lost_connection()
    page = visit(exported_site, secure=True, before_load=set_up)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    tap(page, "analyse-tichu")
    while not page.evaluate(taps.ENGINE_IS_KEPT):
        page.wait_for_timeout(100)
    page.context.set_offline(True)
    page.reload()

    tap_in(page, HAND)
    tap(page, "done", "place-trick")
    tap_in(page, "7r 9g 7g")
    expect(page.get_by_text("is in another place")).to_be_visible()
    tap(page, "done", "more")
    choose(page, count_1="2 cards", count_2="3 cards", count_3="4 cards", call_1="Tichu")
    expect_advice(page)
    tap(page, "share")
    link = page.evaluate("shared")
    assert link.endswith("#/analyse/tichu?hand=3r+9g+9b+Ks+dragon&trick=7r+7g&counts=2,3,4&calls=0,100,0,0")

    page = page.context.new_page()
    page.goto(link)
    expect_advice(page)
    tap(page, "play-out")
    taps.wait_for(page, "[data-testid=menu]")
    page.reload()
    expect(page.locator("[data-card]")).to_have_count(5)
    taps.go(page, "/games")
    expect(page.get_by_test_id("game")).to_contain_text("From a position")
    tap(page, "continue")
    taps.wait_for(page, "[data-testid=menu]")
    taps.play_tichu(page, until="position")
    check_screen(page, "position-played-out")
    tap(page, "position")
    expect_advice(page)
    assert page.url == link


def test_the_referee_and_a_real_hand_lead_on_to_advice(server, visit, console):
    page = visit(server.url, "/hand/tichu", before_load=set_up)
    tap_in(page, HAND)
    tap(page, "done", "advice")
    expect_advice(page)
    assert query_of(page) == "hand=3r+9g+9b+Ks+dragon&phase=play"

    tap(page, "more")
    console.allow("status of 422")
    choose(page, count_1="Out", count_3="Out")
    expect(page.get_by_role("alert")).to_contain_text("over")
    taps.go(page, "/analyse/tichu?hand=3r+joker")
    expect(page.get_by_role("alert")).to_contain_text("“joker”")

    taps.go(page, "/referee/parade")
    tap_in_parade(page, "b5 g0 g7 r3 b7 r1 g4")
    tap(page, "advice")
    expect(page.get_by_test_id("done")).to_be_disabled()
    tap_in_parade(page, "k9 k1 k2")
    page.reload()
    tap_in_parade(page, "y1 p6")
    page.go_back()
    expect_advice(page)
    assert query_of(page) == "hand=k9+k1+k2+y1+p6&line=b5+g0+g7+r3+b7+r1"
    tap(page, "new-hand")
    page.get_by_role("button", name="Undo").tap()
    tap(page, "more")
    choose(page, players="2", last_turns="I play last")
    tap(page, "play-out")
    taps.play_parade(page)
    tap(page, "review")
    taps.wait_for(page, "[data-testid=round]")


def test_a_seat_that_was_out_from_the_start_has_no_moves_to_show(server, visit):
    me, asked = Caller(server), {"hand": "3r", "counts": [0, 1, 1]}
    table = me.post("/play-out/tichu", asked=asked, settings={"pace": "instant"})["id"]
    me.leave_to_the_bot(table)
    page = visit(server.url, f"/review/{table}?seat=1")
    expect(page.get_by_test_id("round")).to_be_visible(timeout=THINKING)
    expect(page.get_by_test_id("every-move")).to_have_count(0)
    for route in ("1/1", "1/1/board"):
        taps.go(page, f"/review/{table}/{route}")
        expect(page.get_by_role("alert")).to_contain_text("made no move")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_each_step_fits(server, visit, lang):
    whole = "2r+3g+4b+5s+6r+8g+8b+9r+Jr+Qg+Kb+As+Ar+dragon"
    page = visit(server.url, f"/analyse/tichu?hand={whole}", lang=lang, size=SMALL_PHONE)
    expect_advice(page)
    check_screen(page, f"position-exchange-{lang}", scrolls=True)
    taps.go(page, "/analyse/tichu?hand=3r+9g+Ks&trick=7r/phoenix&counts=0,0,x&gone=As+Ar&given=2r+Ab+4g")
    tap(page, "more")
    expect_advice(page)
    check_screen(page, f"position-more-{lang}", scrolls=True)
    tap(page, "place-trick")
    check_screen(page, f"position-picker-{lang}")
    taps.go(page, "/analyse/parade?hand=g3+k9+y1+p6+r8")
    tap_in_parade(page, "b5 g0 g7 r3 b7 r1")
    check_screen(page, f"position-parade-picker-{lang}")
    tap(page, "done", "more")
    expect_advice(page)
    check_screen(page, f"position-parade-{lang}", scrolls=True)
