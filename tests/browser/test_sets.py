"""Sets of deals on phones: friends who play the same cards, on a server and through links."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.games import GAMES
from tests.browser import club_pages as club
from tests.browser import in_browser as taps
from tests.browser.checks import DESKTOP, SMALL_PHONE, THINKING, check_screen
from tests.browser.conftest import CAFE_HOST

PAGE = {"scrolls": True, "sizes": [SMALL_PHONE, DESKTOP]}
TABLE = """() => [...document.querySelectorAll('[data-testid=set-row]')].map((row) =>
    [...row.querySelectorAll('.place, .name, .total b, .cell b')].map((each) => each.textContent.trim()))"""


def at_once(page):
    page.add_init_script("""localStorage.setItem('hanpan.pace', '{"v":1,"data":"instant"}')""")


def make_set(page, game, deals, title=""):
    find = page.get_by_test_id
    taps.go(page, f"/sets?game={game}")
    find("deals").select_option(str(deals))
    find("title").fill(title)
    find("make-set").tap()
    find("name").wait_for(timeout=THINKING)


def route_of(page):
    page.get_by_test_id("share").tap()
    link = page.get_by_test_id("set-link").get_attribute("data-link", timeout=THINKING)
    page.keyboard.press("Escape")
    return link.partition("#")[2]


def begin(page, name):
    page.get_by_test_id("name").fill(name, timeout=THINKING)
    page.get_by_test_id("start").tap()


def play_deal(page, game, last_card=False):
    page.wait_for_function(
        "() => document.querySelector('[data-card], [data-testid=compare]')", timeout=THINKING
    )
    if game == "parade":
        taps.play_parade(page, order=-1 if last_card else 1)
    else:
        taps.play_tichu(page)


def play_set(page, game, deals, **how):
    for deal in range(1, deals + 1):
        play_deal(page, game, **how)
        table = page.url
        page.get_by_test_id("compare" if deal == deals else "next-deal").tap()
        expect(page).not_to_have_url(table, timeout=THINKING)
        expect(page.get_by_test_id("compare")).to_have_count(0)
    page.get_by_test_id("results").wait_for(timeout=THINKING)


def same_table(phones, deals):
    for page in phones:
        expect(page.get_by_test_id("score")).to_have_count(len(phones) * deals, timeout=THINKING)
    first, *others = (page.evaluate(TABLE) for page in phones)
    assert others == [first] * len(others)
    return first


def test_two_friends_play_a_set_and_see_where_they_parted(host, visit):
    mina = visit(host, before_load=at_once)
    mina.get_by_test_id("daily-parade").tap()
    mina.get_by_test_id("name").wait_for(timeout=THINKING)
    check_screen(mina, "sets-daily", **PAGE)
    mina.get_by_test_id("new-set").tap()
    mina.get_by_test_id("make-set").wait_for()
    check_screen(mina, "sets-new", **PAGE)
    make_set(mina, "parade", 2, "Thursday")
    bo = visit(host, route_of(mina), lang="ko", before_load=at_once)
    begin(mina, "Mina")
    play_set(mina, "parade", 2)

    taps.go(bo, route_of(mina))  # in the tab that already shows the set
    expect(bo.get_by_test_id("set-row")).to_contain_text("Mina", timeout=THINKING)
    expect(bo.get_by_test_id("score")).to_have_count(0)
    check_screen(bo, "sets-invited", **PAGE)
    begin(bo, "보라")
    play_deal(bo, "parade", last_card=True)
    expect(bo.get_by_test_id("next-deal")).to_be_visible()
    check_screen(bo, "sets-finale", sizes=[SMALL_PHONE])
    bo.get_by_test_id("compare").tap()
    expect(bo.get_by_test_id("score")).to_have_count(2)
    check_screen(bo, "sets-halfway", **PAGE)

    taps.go(mina, route_of(bo))
    friend = mina.get_by_test_id("set-row").filter(has_text="보라")
    friend.get_by_test_id("score").tap(timeout=THINKING)
    expect(mina.get_by_test_id("difference")).to_have_attribute("data-kind", "move", timeout=THINKING)
    check_screen(mina, "sets-difference", **PAGE)
    mina.get_by_test_id("to-board").tap()
    expect(mina.get_by_test_id("unpin")).to_be_visible(timeout=THINKING)
    taps.go(mina, "/games")
    expect(mina.get_by_test_id("kept")).to_contain_text("Thursday · 2 players")
    expect(mina.get_by_test_id("game").first).to_contain_text(re.compile("Set of deals.*Deal 2", re.S))
    check_screen(mina, "sets-games", **PAGE)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_three_browsers_play_four_deals_one_offline_for_a_while_and_show_the_same_table(
    host, server, visit, console, game
):
    console.allow_lost_connection()
    mina = visit(host, before_load=at_once)
    make_set(mina, game, 4)
    route = route_of(mina)
    bo, cy = (visit(host, route, lang=lang, before_load=at_once) for lang in ("ko", "en"))
    phones = {"Mina": mina, "보라": bo, "Cy": cy}
    for name, page in phones.items():
        page.context.set_default_timeout(THINKING)
        begin(page, name)
        page.wait_for_selector("[data-card]")

    cy.context.set_offline(True)
    play_set(mina, game, 4)
    if host != server.url:  # its own engine needs no network
        play_deal(cy, game, last_card=True)
    cy.context.set_offline(False)
    play_set(cy, game, 4, last_card=True)
    mina.context.set_offline(True)
    play_set(bo, game, 4)
    mina.context.set_offline(False)

    for sender in phones.values():
        route = route_of(sender)
        for page in phones.values():
            taps.go(page, route)
            page.wait_for_timeout(500)
    assert sorted(row[1] for row in same_table(list(phones.values()), 4)) == sorted(phones)
    check_screen(bo, f"sets-results-{game}", **PAGE)
    mina.reload()
    same_table(list(phones.values()), 4)


def test_a_club_starts_a_weekly_set_and_a_member_plays_it_under_their_name(server, visit):
    organiser = club.start_club(visit(server.url, "/clubs"))
    club.add_names(organiser, ["민수", "지민"])
    for button in ("tab-tournaments", "new-weekly"):
        club.tap(organiser, button)
    organiser.get_by_role("dialog").get_by_role("button", name="Parade").click()
    organiser.get_by_test_id("deals").select_option("1")
    check_screen(organiser, "sets-weekly-new", sizes=[SMALL_PHONE])
    club.tap(organiser, "make-set")
    expect(organiser.get_by_test_id("this-week")).to_be_visible()
    member, visitor = (
        visit(server.url, club.link(organiser, role), lang="ko", before_load=at_once)
        for role in ("members", "public")
    )
    club.tap(visitor, "tab-tournaments")
    expect(visitor.get_by_text("아직 대회가 없어요")).to_be_visible()
    expect(visitor.get_by_text("주간 대결")).to_have_count(0)

    club.tap(member, "tab-tournaments")
    member.get_by_role("link", name="1판").click()
    member.get_by_test_id("member").select_option(label="지민")
    weekly = member.url
    club.tap(member, "this-week")
    expect(member.get_by_test_id("name")).to_have_value("지민")
    club.tap(member, "start")
    play_set(member, "parade", 1)

    def a_week_later(route):
        [present] = route.fetch(url=route.request.url.replace(CAFE_HOST, "127.0.0.1")).json()
        route.fulfill(json=[present | {"tables": []}, present | {"id": "past", "closed": True}])

    member.route("**/weeks", a_week_later)
    member.goto(weekly)
    expect(member.get_by_test_id("weekly-standing")).to_have_text(re.compile(r"1\s*지민\s*1\s*1"))
    check_screen(member, "sets-weekly", **PAGE)
