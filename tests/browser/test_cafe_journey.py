"""From the card on the table to a kept score, on a small phone over plain HTTP, as a guest does it."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_fits
from tests.browser.learner import finish_guide, finish_lesson, tap, without_pauses


def scan_the_table_card(visit, server):
    owner = visit(server.url, "/cafe/card", size=DESKTOP)
    photo = owner.locator("[data-qr]").last.screenshot()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(photo))).text


def pick(page, *cards):
    for card in cards:
        page.locator(f"[data-card='{card}']").tap()


@pytest.mark.journey
def test_scan_learn_referee_score(visit, server):
    page = visit(scan_the_table_card(visit, server), size=SMALL_PHONE)
    assert not page.evaluate("isSecureContext")

    page.get_by_test_id("tichu").get_by_role("link", name="Learn").tap()
    tap(page, "guide")
    finish_guide(page, "tichu", "en")
    tap(page, "to-pad")
    pad.start(page)

    page.get_by_role("link", name="Referee").tap()
    pad.button(page, "Does it beat that?").tap()
    tap(page, "place-top")
    pick(page, "7r", "7g")
    tap(page, "place-play")
    pick(page, "Kr", "Kg", "Kb")
    expect(page.get_by_test_id("verdict")).to_contain_text("Follow the pair of 7s with a higher pair")
    assert_fits(page, scrolls=True)

    page.get_by_role("link", name="Back").tap()
    pad.enter(page, 65)
    pad.expect_totals(page, 65, 35)
    assert_fits(page, scrolls=True)


def test_the_last_lesson_leads_to_a_first_game_against_bots(visit, server):
    page = visit(
        server.url, "/learn/parade/lesson/the-end", lang="ko", size=SMALL_PHONE, before_load=without_pauses
    )
    finish_lesson(page, "parade", "the-end", "ko")
    assert_fits(page)
    tap(page, "first-game")
    page.wait_for_url("**#/t/*")
    expect(page.locator("button[data-card]")).to_have_count(5)

    page.evaluate("location.hash = '/learn/tichu'")
    tap(page, "first-game")
    expect(page.get_by_test_id("no-grand")).to_be_visible()
