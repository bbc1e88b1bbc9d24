"""The coach on a phone: hints at the table, and the way from a finished game to a second try."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hanpan.coach.rounds import played_round
from hanpan.games import GAMES
from tests.browser.checks import DESKTOP, SMALL_PHONE, THINKING, check_screen
from tests.browser.gathering import table_id
from tests.browser.tichu_table import holding, opening
from tests.browser.tichu_taps import NEXT_STEP, take_turn
from tests.support.coach import casual_parade, rash_grand, second_grand
from tests.support.server import new_token

PAGE = {"scrolls": True, "sizes": [SMALL_PHONE, DESKTOP]}
BOTS = ["casual"] * 3


@pytest.fixture
def sit(server, visit):
    """Opens a prepared table, with bots in all seats but the first."""

    def open_table(game, moves, lang="en", **more):
        token = new_token()
        table = server.prepare(game, [token, *BOTS], moves, **more)
        return visit(server.url, f"/t/{table}", lang=lang, before_load=holding(token))

    return open_table


def play_tichu_out(page):
    while (
        step := page.wait_for_function(
            f"() => document.querySelector('[data-testid=retried]') ? 'end' : ({NEXT_STEP})()"
        ).json_value()
    ) != "end":
        take_turn(page, step)


@pytest.mark.journey
def test_from_a_finished_game_to_its_review_and_a_retry(sit):
    record = second_grand()
    page = sit("tichu", record.moves, options=record.options)
    find = page.get_by_test_id

    expect(find("final")).to_be_visible()
    find("ask-why").tap()
    find("ask-move").nth(1).tap()
    expect(find("answer")).to_contain_text(".", timeout=THINKING)
    expect(page.get_by_role("dialog").last).not_to_contain_text("Guest 1")
    check_screen(page, "coach-ask", sizes=[SMALL_PHONE])
    page.keyboard.press("Escape")

    find("review").tap()
    blunder = find("turning-point").first
    expect(blunder).to_contain_text("Call Grand Tichu", timeout=THINKING)
    expect(blunder).not_to_contain_text("No Grand Tichu")
    expect(find("graph").locator("path.mistake").first).to_be_visible()
    blunder.get_by_test_id("try-again").tap()
    expect(find("tichu-table")).to_have_attribute("data-phase", "grand")
    play_tichu_out(page)
    check_screen(page, "coach-retried", sizes=[SMALL_PHONE])

    find("review").tap()
    blunder.get_by_test_id("show-answer").tap()
    expect(blunder).to_contain_text("No Grand Tichu")
    expect(blunder.get_by_test_id("why")).to_contain_text("does worse than no call")
    find("marked-moves").tap()
    expect(find("marked-moves")).to_contain_text("Accuracy")
    expect(find("marked-move").first).to_contain_text("Mistake")
    check_screen(page, "coach-review", **PAGE)
    find("every-move").tap()
    find("later").tap()
    expect(find("position")).to_contain_text("Move 2 of")
    check_screen(page, "coach-position", sizes=[SMALL_PHONE])


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_on_the_board_two_moves_are_compared_and_another_is_played_on(host, visit, lang):
    game, record = ("tichu", rash_grand()) if lang == "en" else ("parade", casual_parade())
    page = visit(host, "/review", lang=lang)
    find = page.get_by_test_id
    find("file").set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": record.dumps().encode()}
    )
    link = find("uploaded").get_by_role("link").first.get_attribute("href", timeout=THINKING)
    coach = GAMES[game].coach()
    turns = [turn for turn in played_round(record, 1, 0).turns if turn.played.do == "play"]
    seq = next(turn.seq for turn in turns if 2 < len(coach.adviser(turn.view, turn.legal).moves) < 9)
    page.evaluate("hash => location.hash = hash", f"{link.partition('?')[0]}/1/0/board?seq={seq}")
    expect(find("board")).to_have_attribute("data-done", "true", timeout=THINKING)
    expect(find("ranked").first).to_have_attribute("data-mark", "best")
    find("unseen").tap()
    check_screen(page, f"coach-board-{lang}", **PAGE)

    second, last = (find("ranked").nth(place).get_by_role("button").first for place in (1, -1))
    second.tap()
    find("pin").tap()
    expect(find("board")).to_have_attribute("data-done", "true", timeout=THINKING)
    expect(second).to_contain_text({"en": "Compared with", "ko": "비교 기준"}[lang])
    last.tap()
    expect(find("ranked").last).to_contain_text(second.locator("b").first.inner_text(), timeout=THINKING)
    find("try-move").tap()
    expect(find("menu")).to_be_visible(timeout=THINKING)


def test_a_bots_moves_in_a_persons_seat_are_marked_and_not_judged(sit, server, visit):
    record = rash_grand(target=1)
    grand = [move.action.do for move in record.moves].index("call_grand")
    page = sit("tichu", record.moves, options=record.options, by_bot={grand})
    find, table = page.get_by_test_id, table_id(page)
    find("review").tap()
    expect(find("by-bot")).to_contain_text("A bot made 1 move", timeout=THINKING)
    expect(find("turning-point").filter(has_text="Call Grand Tichu")).to_have_count(0)
    find("every-move").tap()
    expect(find("position")).to_contain_text("(by a bot)")
    check_screen(page, "coach-position-by-bot", sizes=[SMALL_PHONE])
    find("later").tap()
    expect(find("position")).not_to_contain_text("(by a bot)")

    replay = visit(server.url, f"/replay/{table}?seq={grand + 1}&round=1&seat=1")
    expect(replay.get_by_test_id("covered")).to_be_visible()
    replay.get_by_test_id("step-forward").tap()
    expect(replay.get_by_test_id("covered")).to_have_count(0)


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_hint_points_at_the_cards_and_goes_with_the_move(sit, lang):
    page = sit("tichu", opening("exchange"), lang=lang)
    find = page.get_by_test_id
    find("ask-hint").tap()
    expect(find("hint")).to_have_attribute("data-move", "exchange", timeout=THINKING)
    expect(find("hint-why")).to_be_visible(timeout=THINKING)
    expect(page.locator("[data-card] .pointed")).to_have_count(3)
    expect(find("hinted-gift")).to_have_count(3)
    in_slots = [slot.locator("b").inner_text() for slot in page.locator("[data-testid^=slot-]").all()]
    assert find("hint").locator("b small").all_inner_texts() == in_slots
    check_screen(page, f"coach-hint-exchange-{lang}")
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    assert find("instead-of").evaluate(
        "(other) => other.lastElementChild.getBoundingClientRect().right"
        " <= other.parentElement.getBoundingClientRect().right"
    )
    take_turn(page, "exchange")
    expect(find("hint")).to_have_count(0)


def test_hints_at_every_turn_and_the_tracker(sit):
    page = sit("tichu", opening("play"))
    find = page.get_by_test_id
    find("menu").tap()
    for name in ("A hint at every turn", "Cards still unseen"):
        page.get_by_role("switch", name=name).tap()
    page.keyboard.press("Escape")
    expect(page.locator("[data-testid=hint][data-move]")).to_be_visible(timeout=THINKING)
    expect(page.locator("[data-kind=A]")).to_have_attribute("data-count", "2")
    expect(page.locator("[data-testid=tracker] [title*=holds]")).not_to_have_count(0)
    expect(find("instead-of")).to_be_visible(timeout=THINKING)
    expect(find("hint-why")).not_to_contain_text("%")
    check_screen(page, "coach-hint-play")
    page.locator("[data-card=Ar]").tap()
    expect(find("instead-of")).to_contain_text("single Ace", timeout=THINKING)
    find("numbers").tap()
    expect(find("why")).to_be_visible(timeout=THINKING)
    expect(find("ranked").first).to_contain_text("single Ace")
    find("groups").tap()
    check_screen(page, "coach-hint-numbers", sizes=[SMALL_PHONE, DESKTOP])


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_parade_hint_stands_beside_another_card(sit, lang):
    moves = casual_parade(4).moves
    page = sit("parade", moves[: [at for at, move in enumerate(moves) if move.seat == 0][5]], lang=lang)
    page.get_by_test_id("ask-hint").tap()
    expect(page.get_by_test_id("instead-of")).to_be_visible(timeout=THINKING)
    check_screen(page, f"coach-hint-parade-{lang}")


def test_a_finished_round_is_reviewed_at_the_table_while_the_match_goes_on(sit):
    page = sit("tichu", rash_grand().moves, lang="ko", settings={"pace": "human"})
    find = page.get_by_test_id
    expect(find("tichu-table")).to_have_attribute("data-phase", "grand")
    if not find("review-round").is_visible():
        find("score").tap()
    check_screen(page, "coach-after-round", sizes=[SMALL_PHONE])
    find("review-round").tap()
    find("show-answer").first.tap(timeout=THINKING)
    expect(find("why").first).to_contain_text("무리한 선언")
    check_screen(page, "coach-round-sheet", sizes=[SMALL_PHONE, DESKTOP])
    find("whole-review").tap()
    expect(find("going-on")).to_be_visible()
    expect(find("round")).to_have_count(1)
    check_screen(page, "coach-review-going-on", **PAGE)
    find("going-on").get_by_role("link").tap()
    expect(find("tichu-table")).to_have_attribute("data-phase", "grand")


def test_the_last_sheet_of_a_single_round_names_no_target(sit):
    page = sit("tichu", rash_grand().moves, last_round=1)
    expect(page.get_by_role("dialog")).to_contain_text("Final score")
    expect(page.get_by_role("dialog")).not_to_contain_text("playing to")


def test_an_uploaded_record_is_reviewed_and_a_bad_file_is_explained(server, visit, console):
    page = visit(server.url, "/review", lang="ko")
    lines = casual_parade().dumps().encode().splitlines(keepends=True)

    def upload(data):
        page.get_by_test_id("file").set_input_files(
            {"name": "game.jsonl", "mimeType": "text/plain", "buffer": data}
        )

    console.allow("status of 422")
    upload(b"".join(lines[:3] + lines[2:]))
    expect(page.get_by_role("alert")).to_contain_text("4번째 줄", timeout=THINKING)
    upload(b"".join(lines))
    page.get_by_test_id("uploaded").get_by_role("link").nth(1).tap()
    expect(page.get_by_test_id("round")).to_be_visible(timeout=THINKING)
    check_screen(page, "coach-review-parade", **PAGE)
    page.evaluate("location.hash = '/games'")
    expect(page.get_by_test_id("kept")).to_contain_text("game.jsonl")


def test_an_upload_keeps_its_names_however_it_was_saved(host, visit):
    page, record = visit(host, "/review"), casual_parade()
    for name, encoding in [("민수", "cp949"), ("Jürgen", "cp1252"), ("지영", "utf-16"), ("Zoë", "utf-8-sig")]:
        data = replace(record, names=[name] + [""] * (record.players - 1)).dumps().encode(encoding)
        page.get_by_test_id("file").set_input_files(
            {"name": "a.txt", "mimeType": "text/plain", "buffer": data}
        )
        expect(page.get_by_test_id("uploaded")).to_contain_text(name, timeout=THINKING)
