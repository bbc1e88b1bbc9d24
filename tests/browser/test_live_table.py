"""What a live table does for either game, shown on Tichu: connection, clocks, company and motion."""

import time

from playwright.sync_api import expect

from hanpan.core.words import say
from tests.browser.checks import PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap

MY_TURN = [(0, "2r"), (1, "5r"), (2, "pass"), (3, "9b")]


def test_a_countdown_is_right_on_a_phone_whose_clock_is_wrong(tichu):
    """The clock is an hour off, so that a slow machine cannot be mistaken for it."""
    table = tichu(
        settings={"turn_seconds": 600},
        before_load=lambda page: page.clock.set_system_time(time.time() + 3600),
    )
    timer = table.page.get_by_role("timer")
    shown = int(timer.inner_text())
    assert 500 < shown <= 600
    expect(timer).not_to_have_text(str(shown))
    assert 500 < int(timer.inner_text()) < shown


def test_the_bomb_window_counts_down_and_takes_two_quick_taps(tichu):
    table = tichu(
        "play",
        [(0, "2r"), (1, "Kr"), (2, "pass"), (3, "pass")],
        settings={"window_ms": 10_000, "pace": "human"},
    )
    table["pass"].tap()
    expect(table.verdict).to_contain_text("Last chance to bomb")
    expect(table.page.get_by_role("timer")).to_be_visible()
    double_tap(table["bomb"])
    expect(table["trick"]).to_contain_text("bomb of four 7s")


def test_a_move_made_offline_is_sent_once_when_the_network_returns(tichu, console):
    console.allow_lost_connection()
    table = tichu("play", MY_TURN)
    table.page.context.set_offline(True)
    expect(table["offline"]).to_be_visible()
    table.play("Ar")
    table.page.context.set_offline(False)
    expect(table["trick"]).to_contain_text("You · single Ace")
    expect(table["offline"]).to_have_count(0)
    assert len(table.others[1].sync()["view"]["trick"]) == 4


def test_a_pass_chosen_before_an_unseen_bomb_is_refused_and_the_next_move_works(tichu, console):
    console.allow_lost_connection()
    table = tichu("play", MY_TURN)
    table.page.context.set_offline(True)
    expect(table["offline"]).to_be_visible()
    table["pass"].tap()
    table.other_moves(3, "8s 9s Ts Js Qs", on_turn=False)
    table.page.context.set_offline(False)
    table.expect_glimpse("verdict", say("en", "refusal-stale_move"))
    assert table.others[1].sync()["view"]["waiting"] == [0]
    table["pass"].tap()
    expect(table.verdict).to_have_text("Waiting for Ben")


def test_a_phrase_is_shown_in_the_readers_language(tichu):
    table = tichu(lang="ko")
    table.others[1].send(type="say", phrase="hello")
    table.expect_glimpse("phrase", "안녕하세요!")
    table["say"].tap()
    table["say-thanks"].tap()
    heard = [table.others[2].next("said") for _ in range(2)]
    assert [(each["seat"], each["phrase"]) for each in heard] == [(1, "hello"), (0, "thanks")]


def test_a_bot_covers_visibly_and_the_seat_can_be_taken_back(tichu):
    table = tichu("play", [(0, "2r")])
    table.others[1].close()
    expect(table["seat-1"].get_by_test_id("away")).to_be_visible()
    expect(table["notice"]).to_contain_text("Ben is offline")
    check_screen(table.page, "table-away", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    table["notice"].get_by_role("button").tap()
    expect(table["seat-1"].get_by_test_id("covered")).to_be_visible()

    table["menu"].tap()
    check_screen(table.page, "table-menu", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    table["players"].tap()
    check_screen(table.page, "table-players", sizes=[SMALL_PHONE])
    table["player-0"].get_by_role("button", name="Let a bot play").tap()
    table.page.keyboard.press("Escape")
    table["notice"].get_by_role("button", name="Take my seat back").tap()
    expect(table["notice"]).to_have_count(0)


def test_a_spectator_sees_no_hand_and_no_buttons(tichu, visit, server):
    table = tichu("play", MY_TURN)
    page = visit(server.url, f"/t/{table.id}")
    expect(page.get_by_test_id("verdict")).to_have_text("Waiting for Mina")
    expect(page.locator("[data-card], [data-testid=play]")).to_have_count(0)
    check_screen(page, "table-spectator")


def test_a_table_that_does_not_exist_says_so(visit, server):
    page = visit(server.url, "/t/0123456789abcdef")
    expect(page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_have_count(0)


def test_cards_travel_unless_the_phone_asks_for_less_motion(tichu):
    note_travel = """{
        const animate = Element.prototype.animate;
        window.travelled = [];
        Element.prototype.animate = function (frames, ...rest) {
            if (frames.some((frame) => frame.translate)) travelled.push(this.textContent.trim());
            return animate.call(this, frames, ...rest);
        };
    }"""
    table = tichu(
        "play",
        [(0, "2r")],
        reduced_motion="no-preference",
        before_load=lambda page: page.add_init_script(note_travel),
    )
    table.other_moves(1, "5r")
    table.page.wait_for_function("() => travelled.includes('5')")
    table.page.emulate_media(reduced_motion="reduce")
    table.other_moves(2, "9g")
    expect(table["top"]).to_have_text("9")
    table.other_moves(3, "Tb")
    expect(table["top"]).to_have_text("10")
    assert "10" not in table.page.evaluate("travelled")


def test_a_turn_vibrates_until_it_is_muted_and_mute_is_remembered(tichu):
    note_buzzes = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"
    table = tichu(before_load=lambda page: page.add_init_script(note_buzzes))
    table.play("2r")
    table.others_pass(1, 2, 3)
    expect(table.verdict).to_contain_text("Your lead")
    assert table.page.evaluate("buzzes") == 1
    table["menu"].tap()
    table["table-settings"].tap()
    table.page.get_by_role("switch", name="Sound").tap()
    table.page.reload()
    table.play("3g")
    table.others_pass(1, 2, 3)
    expect(table.verdict).to_contain_text("Your lead")
    assert table.page.evaluate("buzzes") == 0
