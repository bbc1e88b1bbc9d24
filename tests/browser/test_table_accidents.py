"""Covered seats, absent friends, quick fingers, keys, odd names and large text at a table."""

import pytest
from playwright.sync_api import expect

from hanpan.tichu.rules.actions import CallTichu
from tests.browser.checks import DESKTOP, SMALL_PHONE, assert_fits, check_screen, shot
from tests.browser.fingers import double_tap
from tests.browser.parade_table import final_points, scripted
from tests.browser.test_tichu_match import ONE_CARD_FROM_THE_END, RUNS
from tests.browser.tichu_table import holding
from tests.support.coach import casual_parade
from tests.support.server import new_token

BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [broken, range] = [[], document.createRange()];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest('.sr-only')) continue;
        for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
HOLDS_ITS_WORDS = """(box) => [box, ...box.querySelectorAll('strong, p')].every(
    (it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 2,
)"""


def cover_me(table):
    table["menu"].tap()
    table["players"].tap()
    table["player-0"].get_by_role("button").tap()
    table.page.keyboard.press("Escape")
    expect(table["notice"]).to_contain_text("A bot is playing for you")


def test_a_card_chosen_ahead_ends_the_cover_which_a_question_does_not_hide(tichu, server):
    table = tichu("play", [(0, "2r"), (1, "5r")])
    cover_me(table)
    late = server.join(table.id)
    late.ask("ask_seat", seat=0)
    expect(table["notice"].get_by_role("button")).to_have_text(["Take my seat back", "Answer"])
    check_screen(table.page, "table-two-notices", sizes=[SMALL_PHONE])
    late.ask("withdraw")
    late.close()
    table.play("Ag")
    expect(table["notice"]).to_have_count(0)
    table.others_pass(2, 3)
    assert table.seen_by_others(lambda view: len(view["trick"]) == 3)["trick"][2]["combination"]["cards"] == [
        "Ag"
    ]


def test_a_parade_card_chosen_ahead_ends_the_cover(parade):
    page, others = parade(scripted(["k10 r10", "b10"], "r9 g8 k8 g7 y7 p7", "k10"))
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("players").tap()
    page.get_by_test_id("player-0").get_by_role("button").tap()
    page.keyboard.press("Escape")
    others[1].until(lambda frame: frame["table"]["seats"][0]["covered"])
    double_tap(page.locator("[data-card=r10]"))
    others[1].until(lambda frame: not frame["table"]["seats"][0]["covered"])


def test_a_play_ahead_that_cannot_win_is_refused_at_once(tichu):
    table = tichu("play", [(0, "2r"), (1, "5r")])
    table.play("Jr Jg")
    table.expect_glimpse("verdict", "single")
    expect(table["play"]).to_have_text("Play")


def test_a_lead_chosen_ahead_does_not_hide_the_dragons_question(tichu):
    table = tichu("play", [(0, "dragon")])
    table.play("2r")
    expect(table["play"]).to_have_text("Cancel")
    table.others_pass(1, 2, 3)
    expect(table.verdict).to_contain_text("Dragon")
    table["gift-1"].tap()
    table["gift"].tap()
    expect(table.card("2r")).to_have_count(0)


def test_keys_throw_a_bomb_and_put_a_shortcuts_cards_back(tichu):
    table = tichu(size=DESKTOP, has_touch=False)
    keys = table.page.keyboard
    table["shortcut"].first.press("Enter")
    expect(table["clear"]).to_be_visible()
    keys.press("Escape")
    table.expect_selected("")
    table.card("2r").focus()
    keys.press("b")
    keys.press("Enter")
    expect(table["trick"]).to_contain_text("bomb of four 7s")


def test_a_game_that_is_started_by_keyboard_has_the_focus_on_the_hand(server, visit):
    page = visit(server.url, "/new/tichu", size=DESKTOP, has_touch=False)
    page.get_by_text("On my own").click()
    page.get_by_test_id("open-table").press("Enter")
    expect(page.locator("[data-card]:focus")).to_have_count(1)


def test_a_rematch_says_who_has_not_come_and_their_list_credits_them_nothing(server, visit):
    record, tokens = casual_parade(), [new_token(), new_token()]
    first = server.prepare("parade", [*tokens, "casual"], record.moves, names=["", "Hodu"])
    page = visit(server.url, f"/t/{first}", before_load=holding(tokens[0]))
    final_points(page)
    names = page.get_by_test_id("result").locator(".name").all_inner_texts()
    assert sorted(names) == ["Bot Hodu", "Hodu", "You"]
    page.get_by_test_id("rematch").tap()
    page.get_by_test_id("start").tap()
    expect(page.get_by_test_id("absent")).to_contain_text("Hodu is not here")
    check_screen(page, "lobby-absent", scrolls=True, sizes=[SMALL_PHONE])
    page.get_by_test_id("start-anyway").tap()
    expect(page.get_by_test_id("parade")).to_be_visible()
    own = server.join(page.url.rpartition("/")[2], tokens[0])
    assert [own.ask("cover", seat=seat) for seat in (1, 0)] == [None, None]
    own.until(lambda frame: frame["table"]["stage"] == "over")
    own.close()

    absent = visit(server.url, "/games", before_load=holding(tokens[1]))
    expect(absent.get_by_test_id("outcome").first).to_have_text("Not played")
    expect(absent.get_by_test_id("game").first).to_contain_text("Bot for Hodu")
    check_screen(absent, "games-not-played", scrolls=True, sizes=[SMALL_PHONE])


def test_a_replay_of_a_round_that_was_not_played_says_so(server, visit, console):
    console.allow("status of 404")
    table = server.prepare("parade", [new_token(), "casual", "casual"], casual_parade().moves)
    page = visit(server.url, f"/replay/{table}?round=7")
    expect(page.get_by_role("alert")).to_have_text("Only round 1 was played to its end.")


def test_the_score_of_a_leavers_round_names_the_leaver(tichu):
    table = tichu("play", ONE_CARD_FROM_THE_END, hands=RUNS)
    table.other_moves(3, "Qr")
    expect(table["itemised"]).to_contain_text("Ben made Tichu")
    table.others[1].ask("leave")
    expect(table["seat-1"]).to_contain_text("Bori")
    expect(table["itemised"]).to_contain_text("Ben made Tichu")


def test_a_call_that_is_made_and_a_double_win_cannot_be_missed(tichu):
    table = tichu("play", [(1, CallTichu())], hands=RUNS, settings={"pace": "human"})
    table.other_moves(1, " ".join(RUNS[1]))
    table.expect_glimpse("splash", "Tichu made!")
    shot(table.page, "table-call-made")
    table.others_pass(2)
    table.other_moves(3, " ".join(RUNS[3][:13]))
    table["pass"].tap()
    table.others_pass(2)
    table.other_moves(3, "Qr")
    table.expect_glimpse("splash", "Double win!")
    shot(table.page, "table-double-win")


def test_a_givers_name_covers_a_special_cards_name_whole(tichu):
    table = tichu()
    tag, name = (table.card("phoenix").locator(it).last.bounding_box() for it in (".from", "text"))
    assert tag["x"] <= name["x"] < name["x"] + name["width"] <= tag["x"] + tag["width"]
    shot(table.page, "table-givers")


@pytest.mark.parametrize("lang", ["en", pytest.param("ko", marks=pytest.mark.slow)])
def test_no_word_breaks_in_large_text(tichu, parade, lang):
    table = tichu("play", ONE_CARD_FROM_THE_END, hands=RUNS, lang=lang, size=SMALL_PHONE)
    broken = []

    def look(name, page=table.page):
        page.add_style_tag(content="html { font-size: 200% }")
        shot(page, f"large-{name}-{lang}")
        broken.extend(page.evaluate(BROKEN_WORDS))

    look("table")
    table["menu"].tap()
    table["table-settings"].tap()
    look("menu")
    table.page.keyboard.press("Escape")
    table.other_moves(3, "Qr")
    expect(table["itemised"]).to_be_visible()
    look("score")
    table["continue"].tap()
    look("grand")
    page, _ = parade(scripted(["k10 r10", "b10"], "r9 g8 k8 g7 y7 p7"), lang=lang, size=SMALL_PHONE)
    look("parade", page)
    assert_fits(page)
    assert page.get_by_test_id("prompt").evaluate(HOLDS_ITS_WORDS)
    page.locator("[data-card=r10]").tap()
    page.get_by_test_id("play").tap()
    page.locator("[data-card=k10]").tap()
    look("parade-ahead", page)
    assert page.get_by_test_id("prompt").evaluate(HOLDS_ITS_WORDS)
    page.goto(f"{page.url.partition('#')[0]}#/new/tichu")
    page.get_by_test_id("more").tap()
    look("new", page)
    page.get_by_test_id("open-table").tap()
    expect(page.get_by_test_id("lobby")).to_be_visible()
    look("lobby", page)
    assert broken == []
