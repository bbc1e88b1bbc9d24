"""A move made with no connection waits in sight, and is then made, or refused with a reason."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.checks import PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.parade_table import scripted
from tests.browser.tichu_table import HANDS


@pytest.fixture
def cut_off(console):
    console.allow_lost_connection()

    def cut(page):
        page.context.set_offline(True)
        expect(page.get_by_test_id("offline")).to_be_visible()

    return cut


@pytest.mark.parametrize(("lang", "both"), [("en", "Exchange and Tichu"), ("ko", "스몰 티츄")])
def test_a_call_goes_out_behind_the_exchange(tichu, cut_off, lang, both):
    table = tichu("exchange", lang=lang)
    cut_off(table.page)
    for seat, card in enumerate(("2r", "Ar", "dog"), 1):
        table.pick(card)
        table[f"slot-{seat}"].tap()
    for name in ("exchange", "tichu", "confirm-call"):
        table[name].tap()
    expect(table.verdict).to_contain_text(both)
    check_screen(table.page, f"unsent-{lang}", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    table.page.context.set_offline(False)
    assert table.seen_by_others(lambda view: view["calls"][0])["waiting"] == [1, 2, 3]


def test_a_second_move_is_refused_while_the_first_waits_and_leaving_says_what_was_not_sent(tichu, cut_off):
    table = tichu("play", [(0, "2r"), (1, "5r"), (2, "pass"), (3, "9b")])
    table["menu"].tap()
    table["leave"].tap()
    table.page.get_by_test_id("resume").tap()
    table.pick("Ar")
    cut_off(table.page)
    table["play"].tap()
    table["pass"].tap()
    table.expect_glimpse("verdict", "“Play” is still being sent")
    table["menu"].tap()
    table["leave"].tap()
    expect(table.page.locator(".toast")).to_have_text("You left the table before this was sent: Play")


def test_a_parade_card_waits_in_sight(parade, cut_off):
    page, others = parade(scripted(["k1 k2 k3 k4 k10", "b10"], "g9 r9 y8 g8 y9 p9", pile="b9"))
    cut_off(page)
    page.locator("[data-card=k2]").tap()
    page.get_by_test_id("play").tap()
    expect(page.get_by_test_id("prompt")).to_contain_text("Will be sent once connected: Play")
    check_screen(page, "unsent-parade", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    page.context.set_offline(False)
    others[1].until(lambda frame: "k2" in frame["view"]["line"])


@pytest.mark.parametrize("bombed", [False, True])
def test_a_move_that_waits_outlasts_a_reload(tichu, cut_off, console, bombed):
    console.allow("SecurityError")  # `holding` also runs on the browser's error page
    hands = [HANDS[1], HANDS[0], *HANDS[2:]]
    table = tichu("play", [(1, "2r"), (2, "pass"), (3, "4s")], hands=hands)
    address = table.page.url
    cut_off(table.page)
    # The browser's pretence of being offline does not always hold the old page's socket back.
    table.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    table["pass"].tap()
    with table.page.expect_event("framenavigated"), pytest.raises(Error, match="ERR_INTERNET_DISCONNECTED"):
        table.page.reload()
    table.page.goto("about:blank")  # The error page would load the table by itself once it is online.
    if bombed:
        table.other_moves(1, "7r 7g 7b 7s", on_turn=False)
    table.page.context.set_offline(False)
    table.page.goto(address)
    said = "did not go through" if bombed else "has gone through"
    table.expect_glimpse("toast", f"before the reload {said}")
    assert table.others[2].sync()["view"]["waiting"] == [2 if bombed else 1]


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_page_that_is_too_old_offers_a_reload_and_its_move_is_then_made(tichu, cut_off, lang):
    hands = [HANDS[1], HANDS[0], *HANDS[2:]]
    table = tichu("play", [(1, "2r"), (2, "pass"), (3, "4s")], hands=hands, lang=lang)
    cut_off(table.page)
    table.page.evaluate("""() => {
        window.WebSocket = class extends WebSocket {
            constructor(address) { super(address.replace(/version=.*/, 'updates=1')); }
        };
    }""")
    table.page.context.set_offline(False)
    expect(table["reload"]).to_be_visible()
    table["pass"].tap()
    check_screen(table.page, f"too-old-{lang}")
    assert table.others[2].sync()["view"]["waiting"] == [0]
    table["reload"].tap()
    table.others[2].until(lambda frame: frame["view"]["waiting"] == [1])
    expect(table["reload"]).to_have_count(0)
