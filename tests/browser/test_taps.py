"""A second tap, and a tap on what has only just appeared, decide nothing. Quick taps that are meant count."""

from playwright.sync_api import expect

from tests.browser.fingers import double_tap, tap_quickly


def test_a_double_tap_on_play_leaves_the_wish_open_and_quick_taps_pick_cards(tichu):
    table = tichu()
    tap_quickly(table.card("7r"), table.card("7g"), table.card("7b"))
    table.expect_selected("7r 7g 7b")
    table.pick("7r 7g 7b")
    double_tap(table.card("mahjong"))
    table.expect_selected("mahjong")
    double_tap(table["play"])
    expect(table["wish-none"]).to_be_visible()
    table["wish-8"].tap()
    assert table.seen_by_others(lambda view: view["trick"])["wish"] == 8


def test_a_double_tap_on_next_turns_one_slide(server, visit):
    page = visit(server.url, "/learn/tichu/guide")
    double_tap(page.get_by_test_id("next"))
    expect(page.get_by_role("heading", level=1)).to_contain_text(" 2 /")
