"""Moves chosen ahead, arranging the hand, keys, and what is offered to somebody alone with bots."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from hanpan.parade.rules.actions import Play
from hanpan.tichu import DECK
from hanpan.tichu.rules.actions import CallTichu
from hanpan.tichu.rules.actions import Play as TichuPlay
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, assert_fits, check_screen, shot
from tests.browser.fingers import slide
from tests.browser.parade_table import scripted
from tests.browser.test_tichu_match import RUNS, taken_after
from tests.browser.tichu_table import HANDS, holding, move, opening
from tests.support.server import new_token

THREE_WAYS = [SMALL_PHONE, PHONE_SIDEWAYS, DESKTOP]
SWAPPED = {"Qs": "2s", "2s": "Qs"}
NO_OTHER_BOMB = [tuple(SWAPPED.get(card, card) for card in hand) for hand in HANDS]


def order(page):
    return page.locator("[data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)")


def stop_clock(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


@pytest.fixture
def alone(server, visit):
    def open_table(script, hands=HANDS, settings=None, **phone):
        token = new_token()
        moves = [(seat, move(each) if isinstance(each, str) else each) for seat, each in script]
        id = server.prepare(
            "tichu", [token, *["casual"] * 3], opening("play", hands) + moves, settings=settings or {}
        )
        return visit(server.url, f"/t/{id}", before_load=holding(token), **phone)

    return open_table


def test_a_pass_for_the_trick_waits_like_a_person_and_stops_at_a_wish(tichu):
    script = [(0, TichuPlay(("mahjong",), wish=11)), (1, "Kr")]
    table = tichu("play", script, hands=NO_OTHER_BOMB, before_load=lambda page: page.clock.install())
    stop_clock(table.page)
    watcher = table.others[1]
    watcher.sync()
    heard = len(watcher.received)
    table["pass-trick"].tap()
    expect(table.verdict).to_contain_text("Passing until this trick ends")
    watcher.sync()
    assert len(watcher.received) == heard + 1  # the pong alone
    table.others_pass(2, 3)
    expect(table["tichu-table"]).to_have_attribute("data-turn", "true")
    table.page.clock.run_for(850)
    assert watcher.sync()["view"]["waiting"] == [0]
    table.page.clock.run_for(2300)
    table.other_moves(1, "3r 3b")
    expect(table["pass-trick"]).to_have_attribute("aria-pressed", "false")

    table["pass-trick"].tap()
    table.others_pass(2, 3)
    expect(table.verdict).to_contain_text("There is a wish for a Jack")
    expect(table["pass-trick"]).to_have_attribute("aria-pressed", "false")


def test_a_play_ahead_is_made_only_if_it_still_wins(tichu):
    table = tichu("play", [(0, "2r"), (1, "5r")], lang="ko")
    table.play("Jr")
    expect(table.verdict).to_have_text("J 싱글: 내 차례가 오면 낼게요")
    check_screen(table.page, "quick-ahead-ko", sizes=THREE_WAYS)
    table.others_pass(2, 3)
    table.seen_by_others(lambda view: view["counts"][0] == 12)
    expect(table.card("Jr")).to_have_count(0)
    table.play("Ar")
    expect(table["play"]).to_have_text("취소")
    table.other_moves(1, "Kr")
    table.other_moves(2, "Ab")
    table.others_pass(3)
    table.expect_glimpse("verdict", "미리 고른 카드를 내지 않았어요")
    table.expect_selected("Ar")


def test_passing_stops_when_a_card_is_selected_and_starts_at_once_on_the_turn(tichu):
    table = tichu("play", [(0, "2r"), (1, "5r")], before_load=lambda page: page.clock.install())
    stop_clock(table.page)
    table["pass-trick"].tap()
    table.pick("Ar")
    expect(table["pass-trick"]).to_have_attribute("aria-pressed", "false")
    table.others_pass(2, 3)
    expect(table["tichu-table"]).to_have_attribute("data-turn", "true")
    table["pass-trick"].tap()
    table.other_moves(1, "3r 3b")


@pytest.mark.parametrize("button", ["pass-trick", "play"])
def test_a_call_made_since_stops_what_was_chosen_ahead(tichu, button):
    table = tichu("play", [(0, "2r"), (1, "5r")])
    table.pick("Jr")
    table[button].tap()
    expect(table.verdict).to_contain_text({"play": "will be played", "pass-trick": "Passing until"}[button])
    table.others_pass(2)
    table.other_moves(3, CallTichu())
    table.other_moves(3, "6s")
    table.expect_glimpse("verdict", "Somebody has called Tichu")
    view = table.others[1].sync()["view"]
    assert (view["waiting"], view["counts"][0]) == ([0], 13)


def test_a_parade_card_chosen_ahead_is_played_on_the_turn(parade):
    page, others = parade(scripted(["k10 r10", "b10"], "r9 g8 k8 g7 y7 p7", "k10"))
    page.locator("[data-card=r10]").tap()
    page.get_by_role("button", name="Play next").tap()
    check_screen(page, "quick-parade", sizes=THREE_WAYS)
    assert others[1].move(Play("b10")) is None
    expect(page.locator("[data-line-card=r10]")).to_be_visible()
    before = order(page)
    slide(page, before[0], before[2])
    expect(page.locator("[data-card]").nth(2)).to_have_attribute("data-card", before[0])


def test_the_hand_is_swept_grouped_dragged_and_sorted(tichu):
    table = tichu(before_load=lambda page: page.clock.install(), size=SMALL_PHONE)
    page, usual = table.page, order(table.page)
    stop_clock(page)
    sevens = [card for card in usual if card[0] == "7"]
    slide(page, usual[1], usual[3])
    table.expect_selected(" ".join(usual[1:4]))
    table["clear"].tap()
    table.expect_selected("")
    table.pick(" ".join(sevens))
    slide(page, sevens[0], usual[0])
    expect(table["group"]).to_have_count(4)
    slide(page, "dragon", sevens[0], hold=True)
    expect(page.locator("[data-card]").first).to_have_attribute("data-card", "dragon")
    page.clock.resume()
    page.reload()
    expect(table["group"]).to_have_count(4)
    assert order(page)[:5] == ["dragon", *sevens]
    shot(page, "quick-grouped")
    table["sort"].tap()
    assert order(page) == usual
    table["sort"].tap()
    assert " ".join(order(page)[:10]) == "2r 7r Jr Ar 3g 7g Jg Ag 7b 7s"


def test_keys_select_and_play_and_are_listed(tichu):
    table = tichu(size=DESKTOP, has_touch=False)
    keys = table.page.keyboard
    keys.press("?")
    expect(table.page.get_by_role("dialog")).to_contain_text("Pass for the whole trick")
    check_screen(table.page, "quick-keys", sizes=[DESKTOP])
    keys.press("Escape")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.card("Ar").press("Enter")
    table.expect_selected("Ar")
    keys.press("Enter")
    table.expect_selected("")
    for key in ("j", "j", "Shift+ArrowRight"):
        keys.press(key)
    assert order(table.page).index("Jg") == order(table.page).index("Jr") + 2
    keys.press("Enter")
    expect(table["announcements"]).to_contain_text("You played the pair of Jacks")


def test_the_names_of_special_cards_fit_their_shortcuts(tichu):
    hands = [tuple({"7s": "4s", "4s": "7s"}.get(card, card) for card in hand) for hand in HANDS]
    script = [(0, "mahjong"), (1, "pass"), (2, "pass"), (3, "5s")]
    table = tichu("play", script, hands=hands, size=DESKTOP)
    expect(table["shortcut"].last).to_contain_text("Phoenix")
    table["shortcut"].evaluate_all("(all) => all.forEach((it) => (it.style.flex = '0 0 44px'))")
    spill = "(all) => Math.max(...all.map((it) => it.scrollWidth - it.clientWidth))"
    assert table["shortcut"].evaluate_all(spill) <= 1


def test_a_move_taken_back_makes_the_game_practice_and_the_pace_is_remembered(alone):
    page = alone([(0, "2r"), (1, "pass"), (2, "pass"), (3, "4s")], size=SMALL_PHONE)
    button = page.get_by_test_id
    page.locator("[data-card=Ar]").tap()
    button("play").tap()
    expect(page.locator("[data-card]")).to_have_count(12)
    button("take-back").tap()
    expect(page.get_by_role("dialog")).to_contain_text("none of its rounds counts in your progress")
    button("confirm-take-back").tap()
    expect(page.locator("[data-card]")).to_have_count(13)
    expect(button("verdict")).to_contain_text("Beat the")
    button("menu").tap()
    rows = page.get_by_role("dialog").locator(".items").first.locator("> *").all_inner_texts()
    assert ("hint" in rows[0], rows[-1].strip(), len(rows)) == (True, "Give up this game", 7)
    shot(page, "quick-menu-closed")
    button("table-settings").tap()
    page.get_by_role("button", name="Quick").tap()
    expect(page.get_by_role("button", name="Quick")).to_have_attribute("aria-pressed", "true")
    check_screen(page, "quick-menu", sizes=THREE_WAYS)
    button("leave").tap()
    button("play-tichu").tap()
    expect(page.get_by_role("button", name="Quick")).to_have_attribute("aria-pressed", "true")
    check_screen(page, "quick-first-sheet", scrolls=True, sizes=THREE_WAYS)
    page.goto(page.url.partition("#")[0] + "#/games")
    expect(button("practice")).to_be_visible()


def test_alone_a_forced_pass_needs_no_tap(alone):
    page = alone([(0, "7r 7g 7b 7s"), (1, "pass"), (2, "pass"), (3, "8s 9s Ts Js Qs")])
    expect(page.get_by_test_id("announcements")).to_contain_text("You passed")


def test_somebody_who_is_out_skips_to_the_score(alone):
    rest = [card for card in DECK if card not in RUNS[1]]
    script = [(0, " ".join(RUNS[1])), *taken_after(1, 2, 3)]
    page = alone(
        script, [RUNS[1], *(tuple(rest[start::3]) for start in range(3))], {"pace": "slow"}, lang="ko"
    )
    page.get_by_test_id("skip").tap()
    expect(page.get_by_test_id("itemised")).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_top_bar_holds_a_wish_and_long_scores(alone, lang):
    script = [(0, TichuPlay(("mahjong",), wish=7)), (1, "pass"), (2, "pass"), (3, "4s")]
    page = alone(script, lang=lang, size=SMALL_PHONE)
    score, wish, tool = (page.get_by_test_id(id) for id in ("score", "wish", "take-back"))
    score.locator("b").first.wait_for()
    score.locator("b").evaluate_all(
        "(all) => all.forEach((it, team) => (it.textContent = ['−1085', '1885'][team]))"
    )
    shot(page, f"quick-bar-{lang}")
    assert_fits(page)
    boxes = [each.bounding_box() for each in (score.locator("b").last, wish, tool)]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
