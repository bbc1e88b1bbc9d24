"""The list of a player's games, their replays and their records."""

import random
import re

import pytest
from playwright.sync_api import expect

from hanpan import Record
from hanpan.bots.levels import make_bot
from hanpan.bots.play_out import play_out
from hanpan.parade import PARADE
from hanpan.tichu import TICHU
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.gathering import replayed
from tests.browser.parade_table import NAMES
from tests.browser.tichu_table import holding
from tests.support.server import new_token


@pytest.fixture
def token():
    return new_token()


@pytest.fixture
def finished(server, token):
    """`finished(game, players)` stores a whole game by bots in which the phone had seat 1."""

    def store(game, players, **options):
        rng = random.Random(2)
        bots = [make_bot(game.name, "casual", rng) for _ in range(players)]
        played = play_out(game, game.start(players, **options), bots, rng)
        record = Record(game, players, options, list(played))
        seats = [new_token(), token, *["casual"] * (players - 2)]
        moves = [(move.seat, move.action) for move in record.moves]
        return server.prepare(game.name, seats, moves, names=NAMES[:2], options=options), record

    return store


def test_a_newcomer_has_no_games_and_is_offered_one(visit, server):
    page = visit(server.url, "/games", lang="ko")
    expect(page.get_by_test_id("no-games")).to_be_visible()
    check_screen(page, "games-none", scrolls=True, sizes=[SMALL_PHONE])
    page.get_by_role("link", name="퍼레이드 한판").tap()
    expect(page.get_by_test_id("open-table")).to_be_visible()


def test_my_games_lists_results_and_saves_a_record(visit, server, token, finished, console):
    states = [finished(TICHU, 4, target=400)[1].replay(), finished(PARADE, 6)[1].replay()]
    waiting = server.create(token, "parade", name="민수")
    page = visit(server.url, "/games", before_load=holding(token))
    over = page.locator("[data-stage=over]")
    expect(over).to_have_count(2)
    check_screen(page, "games", scrolls=True)
    for name, state in zip(["Tichu", "Parade"], states, strict=True):
        entry = over.filter(has_text=name)
        expect(entry.get_by_test_id("outcome")).to_have_text("Won" if 1 in state.winners else "Lost")
        total = str(sum(points[1] for points in state.points)).replace("-", "\N{MINUS SIGN}")
        expect(entry.locator("dl div", has_text="민수").locator("dd")).to_contain_text(total)
        assert entry.get_by_test_id("review").get_attribute("href").endswith("?seat=1")
        with page.expect_download() as record:
            entry.get_by_test_id("record").tap()
        assert replayed(record.value.path().read_text("utf-8")).points == state.points

    page.get_by_test_id("continue").tap()
    expect(page.get_by_test_id("lobby")).to_be_visible()
    console.allow("status of 409")
    page.goto(page.url.replace(f"/t/{waiting}", f"/replay/{waiting}"))
    expect(page.get_by_text("That is possible once the game is over.")).to_be_visible()


def test_a_parade_replay_steps_through_the_real_table(visit, server, token, finished):
    _, record = finished(PARADE, 6)
    page = visit(server.url, "/games", before_load=holding(token))
    button = page.get_by_test_id
    button("replay").tap()

    def expect_position(moves, seat):
        state = PARADE.start(6)
        for move in record.moves[:moves]:
            state.apply(move.seat, move.action)
        view = state.view(seat)
        expect(button("pile")).to_contain_text(str(view.pile))
        expect(page.locator("[data-line-card]").last).to_have_attribute("data-line-card", view.line[-1])
        expect(button("hand").locator("text")).to_have_text([str(card.value) for card in view.hand])

    expect_position(1, seat=1)
    for _ in range(3):
        button("step-forward").tap()
    expect_position(4, seat=1)
    page.keyboard.press("ArrowLeft")
    expect_position(3, seat=1)
    check_screen(page, "replay-parade")

    button("hands").tap()
    expect(page.get_by_role("dialog").locator(".card-face")).to_have_count(30)
    button("hand-4").tap()
    expect_position(3, seat=4)
    button("autoplay").tap()
    expect(button("step")).not_to_contain_text("2 /")
    button("autoplay").tap()

    button("slider").press("End")
    button("step-back").tap()
    button("step-forward").tap()
    expect(button("reveal")).to_be_visible()
    check_screen(page, "replay-reveal", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])


def test_a_tichu_replay_crosses_rounds_and_survives_a_reload(visit, server, finished):
    table, record = finished(TICHU, 4, target=400)
    rounds = len(record.replay().points)
    assert rounds > 1
    page = visit(server.url, f"/replay/{table}?seat=1&seq=20", lang="ko")
    button = page.get_by_test_id
    expect(button("step")).to_contain_text("19 /")
    check_screen(page, "replay-tichu")
    button("hands").tap()
    check_screen(page, "replay-hands", sizes=[SMALL_PHONE, DESKTOP])
    page.keyboard.press("Escape")

    button("slider").press("End")
    button("step-forward").tap()
    expect(button("round")).to_have_text("2라운드")
    button("step-back").tap()
    expect(button("round")).to_have_text("1라운드")
    button("rounds").tap()
    page.get_by_role("button", name=f"{rounds}라운드", exact=True).tap()
    expect(button("round")).to_have_text(f"{rounds}라운드")
    expect(page).to_have_url(re.compile(f"round={rounds}&seat=1"))
    start = page.url
    button("slider").fill("7")
    expect(page).not_to_have_url(start)
    page.reload()
    expect(button("step")).to_contain_text("7 /")
    expect(button("round")).to_have_text(f"{rounds}라운드")
