"""What a player needs is not covered, cut or tiny, and reaches a keyboard and a screen reader."""

import random
import re

import pytest
from playwright.sync_api import expect

from hanpan.bots.levels import make_bot
from hanpan.bots.play_out import play_out
from hanpan.parade import PARADE
from hanpan.tichu import TICHU
from hanpan.tichu.rules.actions import NoGrand, Play
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SIZES, SMALL_PHONE, check_screen, settle, shot
from tests.browser.parade_table import scripted
from tests.browser.tichu_table import holding
from tests.support.server import new_token
from tests.support.tichu import deal


def at_each_size(page, name, sizes=SIZES):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        shot(page, name)
        yield


def bottom(box):
    return box["y"] + box["height"]


def test_the_lost_connection_banner_covers_neither_the_wish_nor_the_score(tichu, console):
    console.allow_lost_connection()
    table = tichu("play", [(0, Play.of("mahjong", wish=14))])
    table.page.context.set_offline(True)
    expect(table["offline"]).to_be_visible()
    for _ in at_each_size(table.page, "banner"):
        for name in ("wish", "score"):
            assert table[name].bounding_box()["y"] >= bottom(table["offline"].bounding_box())


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(("game", "players"), [(TICHU, 4), (PARADE, 6)], ids=["tichu", "parade"])
def test_the_buttons_of_a_final_sheet_are_in_full_view(server, visit, game, players, lang):
    rng, token = random.Random(2), new_token()
    bots = [make_bot(game.name, "casual", rng) for _ in range(players)]
    moves = list(play_out(game, game.start(players), bots, rng))
    table = server.prepare(game.name, [token, *["casual"] * (players - 1)], moves)
    page = visit(server.url, f"/t/{table}", lang=lang, size=SMALL_PHONE, before_load=holding(token))
    expect(page.get_by_test_id("rematch")).to_be_visible()
    if game is TICHU:
        expect(page.locator("dialog [aria-pressed=true]")).to_be_in_viewport(ratio=0.98)
    for _ in at_each_size(page, f"final-{game.name}-{lang}"):
        # Earlier rounds are a swipe to the side.
        for button in page.locator("dialog .button:not([aria-pressed])").all():
            expect(button).to_be_in_viewport(ratio=0.98)


@pytest.mark.parametrize("length", [5, 7, 11])
def test_a_beaten_straight_stays_on_the_screen(tichu, length):
    straights = "mahjong 2b 3r 4r 5b 6b 7r 8r 9b Tb Jr", "2s 3g 4g 5s 6s 7g 8g 9s Ts Jg Qg"
    low, high = (" ".join(straight.split()[:length]) for straight in straights)
    table = tichu("play", [(2, low), (3, high)], hands=deal("", "", low, high).hands)
    check_screen(table.page, f"beaten-straight-{length}", sizes=[*SIZES, (450, 800)])


def test_a_long_name_is_cut_before_the_name_of_the_play(tichu):
    table = tichu("play", [(0, Play.of("mahjong"))])
    table.page.set_viewport_size({"width": 360, "height": 640})
    name, what = (table["trick"].locator(part) for part in ("p b", ".what"))
    name.evaluate("(name) => name.textContent = 'Alexandra Richardson the Third'")
    is_cut = "(part) => part.scrollWidth > part.clientWidth"
    assert (name.evaluate(is_cut), what.evaluate(is_cut)) == (True, False)
    shot(table.page, "long-name")


def test_the_count_on_a_shortcut_can_be_read(tichu):
    table = tichu(size=SMALL_PHONE)
    expect(table["shortcut"].locator("small").first).to_have_css("font-size", "12px")


def test_a_crown_leaves_the_figures_of_a_preview_clear_with_six_players(parade):
    hands = ["k0 k1 k2 k3 k4", "b10", "r10", "y10", "g10", "p10"]
    page, _ = parade(scripted(hands, "k9 k8 y8 g8 y9 p9", plays="k0 b10 r10 y10 g10 p10"))
    page.locator("[data-card=k1]").tap()
    cell = page.locator("[data-anchor=tally-0-k]")
    top_of_figures = """(gain) => {
        const text = document.createRange();
        text.selectNodeContents(gain);
        const { top, height } = text.getBoundingClientRect();
        return top + height / 2 - 0.4 * parseFloat(getComputedStyle(gain).fontSize);
    }"""
    for _ in at_each_size(page, "crown", [SMALL_PHONE, PHONE_SIDEWAYS]):
        crown = cell.get_by_test_id("majority").bounding_box()
        assert bottom(crown) <= cell.locator(".gain").evaluate(top_of_figures)


def test_the_keyboard_is_led_from_grand_tichu_through_the_exchange(tichu):
    table = tichu("grand", size=DESKTOP)
    press, focused = table.page.keyboard.press, table.page.locator(":focus")
    table["no-grand"].press("Enter")
    for seat in (1, 2, 3):
        table.other_moves(seat, NoGrand())
    for seat in (3, 2, 1):
        expect(focused).to_have_attribute("data-card", re.compile("."))
        press("ArrowRight")
        press("Enter")
        expect(table[f"slot-{seat}"]).to_be_focused()
        press("Enter")
    expect(table["exchange"]).to_be_focused()
    press("Enter")
    table.seen_by_others(lambda view: view["waiting"] == [1, 2, 3] and view["phase"] == "exchange")
    expect(focused).to_have_attribute("data-card", re.compile("."))
    press("Tab")
    expect(table["undo"]).to_be_focused()


def test_a_screen_reader_hears_plays_and_phrases_while_a_sheet_is_open(tichu):
    table = tichu("play", [(0, "2r")])
    table["menu"].tap()
    heard = table.page.get_by_role("dialog").get_by_role("log")
    expect(heard).to_be_empty()
    table.other_moves(1, "5r")
    expect(heard).to_contain_text("Ben played")
    table.others[1].send(type="say", phrase="hello")
    expect(heard).to_contain_text("Ben: Hello")
