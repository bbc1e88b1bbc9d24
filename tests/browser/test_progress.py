"""Progress on the device: from a game to its puzzles, and by a file to another browser."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import backups
from tests.browser import in_browser as taps
from tests.browser.checks import DESKTOP, SMALL_PHONE, THINKING, check_screen
from tests.browser.tichu_table import holding
from tests.support.coach import rash_grand, second_grand
from tests.support.server import new_token

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.json"
TABLE = {"sizes": [SMALL_PHONE, DESKTOP]}
PAGE = TABLE | {"scrolls": True}
DAY = 24 * 3600


def answer_the_grand_tichu(page, button):
    """The coach may have found costlier mistakes in the same round, which come first."""
    find = page.get_by_test_id
    find("show-answer").wait_for(timeout=THINKING)
    while not find("no-grand").count():
        find("show-answer").tap()
        find("next-puzzle").tap(timeout=THINKING)
        find("show-answer").wait_for(timeout=THINKING)
    find(button).tap()
    if button == "grand":
        find("confirm-call").tap()
    find("returns").wait_for(timeout=THINKING)


def test_the_home_page_makes_puzzles_of_a_round_just_played(server, visit):
    record, token = second_grand(), new_token()
    table = server.prepare("tichu", [token, *["casual"] * 3], record.moves, options=record.options)
    page = visit(server.url, "/", before_load=holding(token))
    with page.expect_response("**/results"):
        taps.go(page, f"/t/{table}")
    page.get_by_test_id("final").wait_for()
    taps.go(page, "/")
    page.get_by_role("link", name="Tichu puzzles").wait_for(timeout=THINKING)


def test_a_mistake_returns_until_it_is_solved_and_practice_does_not_count(server, visit):
    record, token = second_grand(), new_token()
    moves, (ours, theirs) = record.moves, record.replay().points[0]
    for setup in ({"taken_back": 1}, {"occasion": {"kind": "deal", "deal": "x"}}, {}):
        server.prepare("tichu", [token, *["casual"] * 3], moves, options=record.options, **setup)
    page = visit(server.url, "/", before_load=holding(token))
    find = page.get_by_test_id

    page.get_by_role("link", name="Progress").tap()
    find("puzzles").wait_for(timeout=THINKING)
    expect(find("accuracy")).to_contain_text("%")
    expect(find("results").locator("tbody tr > *")).to_have_text(
        ["Casual", "0 / 1", "1", f"−{theirs - ours}"]
    )
    expect(find("calls").locator("tbody tr > *")).to_have_text(["Grand Tichu", "1", "0 (0%)"])
    expect(find("mistakes")).to_contain_text("A rash call")
    expect(find("level")).to_contain_text("Play 4 more rounds")

    def on_day(day):
        page.clock.set_fixed_time(time.time() + day * DAY)
        taps.go(page, "/")
        page.get_by_role("link", name="Tichu puzzles").tap()

    taps.go(page, "/")
    page.get_by_role("link", name="Tichu puzzles").wait_for()
    check_screen(page, "progress-home", **PAGE)
    on_day(0)
    answer_the_grand_tichu(page, "grand")
    expect(page.get_by_role("dialog")).to_contain_text("There is a better move")
    expect(find("returns")).to_have_text("This puzzle returns tomorrow.")
    for day, said in ((1, "in 3 days"), (4, "is solved")):
        find("next-puzzle").tap()
        expect(find("no-grand")).to_have_count(0)
        on_day(day)
        answer_the_grand_tichu(page, "no-grand")
        expect(find("returns")).to_contain_text(said)
    taps.go(page, "/progress")
    expect(find("mistakes")).to_contain_text("Solved: 1.")


def restore_progress(page, data):
    page.get_by_test_id("to-backup").tap()
    assert list(backups.restore(page, data)) == ["progress"]
    page.go_back()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_restored_progress_is_shown_and_its_puzzles_are_marked(server, visit, lang):
    page = visit(server.url, "/progress", lang=lang)
    find = page.get_by_test_id
    expect(find("no-progress")).to_be_visible()
    check_screen(page, f"progress-none-{lang}", **PAGE)
    restore_progress(page, SAMPLE.read_bytes())
    expect(find("level").locator("li.mine")).to_contain_text("±")
    check_screen(page, f"progress-{lang}", **PAGE)

    find("puzzles").tap()
    find("puzzle").wait_for(timeout=THINKING)
    check_screen(page, f"puzzle-{lang}", **TABLE)
    find("show-answer").tap()
    find("returns").wait_for(timeout=THINKING)
    check_screen(page, f"puzzle-answer-{lang}", **TABLE)


def test_a_puzzle_of_a_match_in_another_browser_does_not_hold_up_the_others(server, visit, console):
    console.allow("status of 409")
    saved = json.loads(SAMPLE.read_bytes())
    elsewhere = server.prepare("tichu", [new_token(), *["casual"] * 3], rash_grand().moves)
    game = {key: value for key, value in saved["games"][-1].items() if key != "record"}
    saved["games"].append(game | {"id": elsewhere, "over": False, "updated": game["updated"] + 1})
    page = visit(server.url, "/progress", lang="ko")
    find = page.get_by_test_id
    restore_progress(page, json.dumps(saved).encode())
    expect(find("level")).to_be_visible()
    taps.go(page, "/puzzles/tichu")
    expect(page.get_by_text("아직 끝나지 않은 게임의 문제")).to_be_visible()
    check_screen(page, "puzzle-elsewhere", **PAGE)
    page.get_by_role("button", name="다른 문제 풀기").tap()
    find("puzzle").wait_for(timeout=THINKING)


@pytest.mark.slow
def test_on_the_static_site_a_game_counts_and_an_imported_puzzle_is_marked(exported_site, visit):
    page = visit(exported_site)
    page.set_default_timeout(THINKING)
    find = page.get_by_test_id
    taps.start_quick_game(page, "parade")
    taps.play_parade(page)
    taps.go(page, "/progress")
    find("losses").wait_for()
    expect(find("results")).to_contain_text("/ 1")
    restore_progress(page, SAMPLE.read_bytes())
    check_screen(page, "progress-parade", **PAGE)
    taps.go(page, "/puzzles/tichu")
    answer_the_grand_tichu(page, "no-grand")
    expect(page.get_by_role("dialog")).to_contain_text("A good move")
