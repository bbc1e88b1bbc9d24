"""The lessons, on the exported site: under a sub-path of a plain file server, with no rules to ask."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, check_screen
from tests.browser.learner import at_step, content, finish_series, make_move, tap, tap_cards, without_pauses

SAVED_PROGRESS = {
    "v": 1,
    "data": {"tichu": {"done": ["climbing"], "at": {"lesson": "combinations", "step": "triple"}}},
}


@pytest.fixture
def phone(visit, exported_site):
    def open_route(route, **options):
        return visit(exported_site, route, **{"size": SMALL_PHONE, "before_load": without_pauses} | options)

    return open_route


def save_progress(page, text):
    page.evaluate("(text) => localStorage.setItem('hanpan.learn', text)", text)
    page.reload()


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.slow), "ko"])
@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_every_lesson_and_puzzle_can_be_finished(phone, game, lang):
    page = phone(f"/learn/{game}", lang=lang)
    tap(page, "alone")
    finish_series(page, game, "lessons", lang)
    tap(page, "to-puzzles")
    finish_series(page, game, "puzzles", lang)

    expect(page.get_by_test_id("first-game")).to_be_visible()
    page.locator(f"dialog a[href='#/learn/{game}']").tap()
    course = content(game, "course")
    expect(page.locator("[data-done=true]")).to_have_count(len(course["lessons"] + course["puzzles"]))


def test_a_wrong_move_gets_its_reason_and_another_try(phone):
    page = phone("/learn/tichu/lesson/combinations")
    verdict = page.get_by_test_id("verdict")
    at_step(page, "pair")
    expect(page.locator("[data-card]:has(.pointed)")).to_have_count(2)
    expect(verdict).to_have_text("Tap what is glowing.")

    tap(page, "pass")
    expect(verdict).to_contain_text("you cannot pass")
    make_move(page, {"do": "play", "cards": ["2s", "4r"]})
    expect(verdict).to_contain_text("These cards make no combination")
    tap_cards(page, "2s")
    tap(page, "play")
    expect(verdict).to_have_text("Tap both 4s, then Play.")

    expect(page.locator("[data-card][aria-pressed=true]")).to_have_count(0)
    make_move(page, {"do": "play", "cards": ["4r", "4g"]})
    at_step(page, "same-kind")
    make_move(page, {"do": "play", "cards": ["Qr", "Qg", "Qb"]})
    expect(verdict).to_contain_text("Follow the pair of 7s with a higher pair")


def test_a_puzzle_points_at_its_answer_only_after_two_wrong_tries(phone):
    page = phone("/learn/tichu/lesson/calls")
    at_step(page, "let-partner-out")
    make_move(page, {"do": "play", "cards": ["Ar"]})
    expect(page.get_by_test_id("verdict")).to_contain_text("your team loses 100")
    expect(page.locator(".pointed")).to_have_count(0)
    make_move(page, {"do": "play", "cards": ["Ar"]})
    expect(page.locator("[data-testid=pass].pointed")).to_be_visible()


def test_a_wrong_answer_gets_a_hint(phone):
    page = phone("/learn/parade/lesson/safe-cards")
    tap(page, "choice-0")
    expect(page.get_by_text("The last three are safe")).to_be_visible()
    at_step(page, "count")


def test_the_other_players_moves_can_be_skipped(phone):
    page = phone("/learn/tichu/lesson/climbing", before_load=lambda page: page.clock.install())
    at_step(page, "first-card")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.locator("[data-card='3r']").dispatch_event("click")
    page.get_by_test_id("play").dispatch_event("click")
    expect(page.get_by_test_id("say")).to_have_text("Well done!")
    page.get_by_test_id("hurry").dispatch_event("click")
    at_step(page, "higher")


def test_progress_outlasts_a_reload_and_is_offered_at_home(phone):
    page = phone("/learn/tichu/lesson/climbing")
    at_step(page, "first-card")
    make_move(page, {"do": "play", "cards": ["3r"]})
    at_step(page, "higher")
    page.reload()
    at_step(page, "higher")

    page.evaluate("location.hash = '/'")
    expect(page.get_by_test_id("resume")).to_contain_text("Higher and higher")
    save_progress(page, json.dumps(SAVED_PROGRESS))
    tap(page, "resume")
    at_step(page, "triple")

    tap(page, "menu", "restart")
    at_step(page, "pair")
    tap(page, "menu", "leave")
    expect(page.locator("[data-done=true]")).to_have_count(1)
    tap(page, "start-over")
    expect(page.locator("[data-done=true]")).to_have_count(0)
    save_progress(page, '{"v": 1, "data": {"tichu": 7}}')
    tap(page, "alone")
    at_step(page, "first-card")


def test_a_lesson_waits_for_the_network_and_then_opens(phone, console):
    console.allow_lost_connection()
    page = phone("/learn/parade/lesson/the-line")
    at_step(page, "first-card")
    page.context.set_offline(True)
    make_move(page, {"do": "play", "card": "g10"})
    at_step(page, "draw")

    page.evaluate("location.hash = '/learn/parade/lesson/keeping'")
    expect(page.get_by_text("as soon as the connection is back")).to_be_visible()
    page.context.set_offline(False)
    at_step(page, "keep-high")


def test_a_lesson_that_does_not_exist_says_so(phone, console):
    console.allow("status of 404")
    expect(phone("/learn/tichu/lesson/juggling").get_by_role("heading")).to_have_text("Page not found")


@pytest.mark.parametrize(
    ("route", "ready", "lang"),
    [
        ("/learn/tichu/lesson/a-real-round", "lesson", "en"),
        ("/learn/parade/lesson/safe-cards", "lesson", "ko"),
        ("/learn/tichu", "alone", "ko"),
    ],
)
def test_the_screens_fit_every_size_and_are_accessible(phone, route, ready, lang):
    page = phone(route, lang=lang)
    expect(page.get_by_test_id(ready)).to_be_visible()
    check_screen(page, route[1:].replace("/", "-"), scrolls=ready == "alone")
