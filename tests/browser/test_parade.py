"""The Parade table, by taps and by keyboard."""

import random

import pytest
from playwright.sync_api import expect

from hanpan.parade import PARADE
from hanpan.parade.rules.actions import Keep, Play
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.gathering import choose, hurry, outcome, table_id
from tests.browser.parade_table import final_points, play_to_the_end, scripted
from tests.support.play import random_moves


def card(page, name):
    return page.locator(f"[data-card={name}]")


def line_of(page):
    return page.locator("[data-line-card]").evaluate_all("(all) => all.map((it) => it.dataset.lineCard)")


def until_keeping(players, seed):
    """The moves of a random game up to the choice of two cards, and its state there."""
    state, moves = PARADE.start(players), []
    for move in random_moves(PARADE, state, random.Random(seed)):
        if state.phase == "keep":
            return moves, state
        moves.append(move)
    raise AssertionError("Every game comes to the choice of two cards")


@pytest.mark.parametrize("players", [2, 6])
def test_a_game_against_bots_to_its_end(visit, server, players):
    page = visit(server.url, "/new/parade", size=SMALL_PHONE)
    page.get_by_test_id("with-bots").tap()
    choose(page, "Bot level", "Casual")
    choose(page, "Players", str(players))
    hurry(page)
    page.get_by_test_id("open-table").tap()
    play_to_the_end(page)
    points = final_points(page)
    assert len(points) == players
    assert [points] == outcome(server, table_id(page)).points
    check_screen(page, f"parade-result-{players}", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])


def test_the_first_tap_previews_and_the_second_plays(parade):
    page, others = parade(scripted(["g3 k10", "b10"], "g9 r3 k8 g1 y0 p2"))
    prompt = page.get_by_test_id("prompt")
    card(page, "k10").tap()
    expect(prompt).to_contain_text("Takes nothing · Score stays 0")
    expect(page.get_by_test_id("safe")).to_have_text("6 safe")

    card(page, "g3").tap()
    expect(prompt).to_contain_text("Takes 2 · Score 0 → 12")
    expect(page.get_by_test_id("safe")).to_have_text("3 safe")
    expect(page.get_by_test_id("why")).to_have_count(2)
    expect(page.locator("[data-line-card=g9]").get_by_test_id("why")).to_have_text("same colour")
    expect(page.locator("[data-line-card=r3]").get_by_test_id("why")).to_have_text("3 or less")
    assert others[1].sync()["view"]["waiting"] == [0]

    card(page, "g3").tap()
    expect(prompt).to_contain_text("Waiting for 민수")
    assert line_of(page) == ["k8", "g1", "y0", "p2", "g3"]
    expect(page.get_by_test_id("seat-0").get_by_test_id("total")).to_have_text("12")
    expect(page.get_by_test_id("pile")).to_contain_text("49")
    expect(page.get_by_test_id("announcements")).to_contain_text(
        "You played green 3 and took green 9 and red 3."
    )


def test_a_preview_outlasts_another_move_and_a_play_ahead_can_be_called_off(parade):
    page, others = parade(scripted(["k10 r6", "b10"], "r9 g8 k8 g7 y7 p7", "k10"))
    card(page, "r6").tap()
    card(page, "r6").tap()
    expect(page.get_by_test_id("prompt")).to_contain_text("Will be played on your turn")
    page.get_by_role("button", name="Cancel").tap()
    assert others[1].move(Play("b10")) is None
    expect(page.get_by_test_id("prompt")).to_contain_text("Tap the card again")
    page.get_by_test_id("play").tap()
    expect(page.get_by_test_id("seat-0").get_by_test_id("total")).to_have_text("9")


def test_a_line_of_twenty_cards_is_readable_for_six_players(parade):
    front, plays = "k10 p10 k9 p9 k8 p8", "b10 g10 b9 g9 r10 r9 g8 b7 g7 r7 r6 y6 y7 y5"
    hands = [" ".join(plays.split()[seat::6]) for seat in range(6)]
    hands[0] += " g3"
    page, _ = parade(scripted(hands, front, plays), size=SMALL_PHONE)
    card(page, "g3").tap()
    assert line_of(page) == f"{front} {plays}".split()
    numbers_in_sight = """(all) => all.every((card) => {
        const { left, top, width, height } = card.querySelector('text').getBoundingClientRect();
        return height >= 16 && card.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    })"""
    assert page.locator("[data-line-card]").evaluate_all(numbers_in_sight)
    check_screen(page, "parade-long-line")


def test_a_sixth_colour_is_warned_of_and_the_last_round_announced(parade):
    page, _ = parade(scripted(["k0", "b10"], "k9 p0 y0 r0 g0 b0"), {"turn_seconds": 600}, lang="ko")
    card(page, "k0").tap()
    expect(page.get_by_test_id("prompt")).to_contain_text("여섯 번째 색이에요")
    expect(page.get_by_role("timer")).to_be_visible()
    check_screen(page, "parade-sixth-colour")
    card(page, "k0").tap()
    expect(page.get_by_test_id("announcements")).to_contain_text("내가 여섯 색을 다 모았어요")
    expect(page.get_by_test_id("last-round")).to_contain_text("2차례 남았어요")
    page.get_by_test_id("grid").tap()
    expect(page.get_by_role("dialog").get_by_role("img", name="검정 9")).to_be_visible()
    check_screen(page, "parade-collections", sizes=[SMALL_PHONE])


def test_two_cards_are_kept_and_the_majorities_flip_colour_by_colour(parade):
    moves, state = until_keeping(6, seed=1)
    page, others = parade(moves, size=SMALL_PHONE)
    button, hand = page.get_by_test_id, state.view(0).hand
    button("keep").tap()
    expect(page.get_by_text("Choose exactly two cards to keep.")).to_be_visible()
    for each in hand[:3]:
        card(page, each).tap()
    expect(button("prompt")).to_contain_text("These two join your score")
    check_screen(page, "parade-keep", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    button("keep").tap()
    expect(button("prompt")).to_contain_text("Waiting for")
    state.apply(0, Keep(hand[1:3]))

    page.clock.install(time=0)
    page.clock.pause_at(3600)
    for seat, other in others.items():
        keep = state.legal(seat)[0]
        state.apply(seat, keep)
        assert other.move(keep) is None
    expect(button("reveal").get_by_role("img")).to_have_count(12)
    page.clock.run_for(2400)
    names = ["black", "purple", "yellow", "red", "green", "blue"]
    so_far = 0
    for name, colour in zip(names, state.view(0).score.colours, strict=True):
        expect(button("reveal").get_by_role("heading")).to_have_text(name)
        expect(button("flipped")).to_have_count(sum(colour.counts[seat] for seat in colour.majority))
        so_far += colour.points[0]
        expect(button("seat-0").get_by_test_id("total")).to_have_text(str(so_far))
        page.clock.run_for(1700)
    expect(button("result")).to_be_visible()
    assert [final_points(page)] == state.points


def test_a_turn_by_keyboard_keeps_the_focus_in_the_hand(parade):
    page, _ = parade(scripted(["k1 k2 k3 k4 k10", "b10"], "g9 r9 y8 g8 y9 p9", pile="b9"), size=DESKTOP)
    card(page, "k1").focus()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="Takes nothing")).to_be_attached()
    page.keyboard.press("Escape")
    expect(card(page, "k1")).to_have_attribute("aria-pressed", "false")
    for key in ("ArrowRight", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-line-card=k2]")).to_be_visible()
    expect(card(page, "k3")).to_be_focused()


def test_taken_cards_travel_to_their_taker_and_a_spectator_has_no_hand(parade, visit, server):
    _, others = parade(scripted(["k10", "g0"], "g9 r3 k8 g1 y0 p2", "k10"))
    note_travel = """{
        const animate = Element.prototype.animate;
        window.travelled = new Set();
        Element.prototype.animate = function (frames, ...rest) {
            if (frames.some((frame) => frame.translate)) travelled.add(this.dataset.lineCard);
            return animate.call(this, frames, ...rest);
        };
    }"""
    page = visit(
        server.url,
        f"/t/{others[1].table}",
        reduced_motion="no-preference",
        before_load=lambda page: page.add_init_script(note_travel),
    )
    expect(page.get_by_test_id("prompt")).to_contain_text("Waiting for 민수")
    expect(page.locator("[data-testid=hand], [data-testid=play]")).to_have_count(0)
    assert others[1].move(Play("g0")) is None
    expect(page.locator("[data-line-card=g9]")).to_have_count(0)
    expect(page.locator("[data-line-card]")).to_have_count(5)
    assert set(page.evaluate("[...travelled]")) == {"g0", "g9", "g1", "y0"}
    check_screen(page, "parade-spectator", sizes=[SMALL_PHONE, DESKTOP])
