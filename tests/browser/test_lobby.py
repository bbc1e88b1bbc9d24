"""Making a table, inviting, and choosing seats."""

import json

import pytest
from playwright.sync_api import expect

from hanpan.tichu import TICHU
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.gathering import choose, open_table, sit_down, table_id


def seat(page, number):
    return page.get_by_test_id(f"seat-{number}")


def token_of(page):
    return json.loads(page.evaluate("localStorage.getItem('hanpan.token')"))["data"]


def test_the_choices_of_a_new_table_reach_the_server(visit, server):
    page = visit(server.url, "/new/tichu")
    button = page.get_by_test_id
    button("with-bots").tap()
    expect(page.get_by_role("button", name="Strong")).to_have_attribute("aria-pressed", "true")
    button("with-friends").tap()
    button("target").fill("a lot")
    expect(page.get_by_text("The target is a whole number from 1 to 100,000.")).to_be_visible()
    button("target").fill("１,500")
    page.get_by_role("switch", name="Hints").tap()
    button("more").tap()
    page.get_by_role("switch", name="One call a team").tap()
    choose(page, "Time for bombs", "3 s")
    choose(page, "Turn clock", "1 min")
    choose(page, "A bot steps in after", "When asked")
    check_screen(page, "new-table", scrolls=True)
    link = open_table(page, "Mina")

    assert link == page.url
    assert token_of(page) not in link
    facts = ["Play to 1,500", "One call a team", "3 s for bombs", "1 min a turn", "Hints are on"]
    expect(button("summary").get_by_role("listitem")).to_have_text(facts)
    watcher = server.join(table_id(page))
    table = watcher.frame["table"]
    watcher.close()
    assert table["options"] == TICHU.start(target=1500, one_call_per_team=True).options
    assert table["settings"].items() >= {"window_ms": 3000, "turn_seconds": 60, "cover_seconds": 0}.items()
    assert button("table-code").inner_text().replace(" ", "") == table["code"]


@pytest.mark.journey
def test_friends_join_by_code_and_the_host_arranges_the_table(visit, server):
    host = visit(server.url, "/new/tichu")
    open_table(host, "Mina")
    guest = visit(server.url, lang="ko")
    guest.get_by_test_id("code").fill(host.get_by_test_id("table-code").inner_text())
    guest.get_by_test_id("join").tap()
    expect(guest.get_by_test_id("waiting")).to_have_text("Mina 님이 시작하기를 기다리고 있어요")

    # The table changes while the guest is half-way through a syllable.
    guest.get_by_test_id("name").tap()
    keyboard = guest.context.new_cdp_session(guest)
    keyboard.send("Input.imeSetComposition", {"text": "미", "selectionStart": 1, "selectionEnd": 1})
    seat(host, 1).tap()
    choose(host, "Bot level", "Casual")
    check_screen(host, "lobby-free-seat", scrolls=True, sizes=[SMALL_PHONE])
    host.get_by_test_id("add-bot").tap()
    expect(seat(guest, 1)).to_contain_text("중수 봇")
    keyboard.send("Input.insertText", {"text": "민수"})
    expect(guest.get_by_test_id("name")).to_have_value("민수")
    check_screen(guest, "lobby-guest", scrolls=True)
    seat(guest, 3).tap()
    expect(seat(host, 3)).to_contain_text("민수")
    seat(guest, 2).tap()
    expect(seat(host, 2)).to_contain_text("민수")
    expect(seat(host, 3)).to_contain_text("Free seat")
    check_screen(host, "lobby-host", scrolls=True)

    seat(host, 1).tap()
    choose(host, "Bot level", "Expert")
    expect(seat(guest, 1)).to_contain_text("달인 봇")
    host.get_by_test_id("remove-bot").tap()
    expect(seat(guest, 1)).to_contain_text("빈자리")

    seat(guest, 2).tap()
    guest.get_by_test_id("name").fill("<b>민수")
    guest.get_by_test_id("rename").tap()
    expect(seat(host, 2)).to_contain_text("<b>민수")

    seat(host, 2).tap()
    host.get_by_test_id("hand-over").tap()
    expect(host.get_by_test_id("waiting")).to_have_text("Waiting for <b>민수 to start")
    seat(guest, 0).tap()
    guest.get_by_test_id("remove").tap()
    guest.get_by_test_id("remove-sure").tap()
    expect(host.get_by_test_id("notice")).to_contain_text("The host has removed you from this table.")

    guest.get_by_test_id("start").tap()
    choose(guest, "봇 실력", "중수")
    guest.get_by_test_id("start-with-bots").tap()
    expect(guest.get_by_test_id("no-grand")).to_be_visible()
    expect(host.get_by_test_id("verdict")).to_be_visible()
    expect(host.locator("[data-card]")).to_have_count(0)


def test_seats_are_shuffled_and_a_table_shrinks_to_those_who_came(visit, server):
    host = visit(server.url, "/new/parade", size=DESKTOP)
    open_table(host, "Mina")
    host.get_by_test_id("setup").tap()
    choose(host, "Players", "6")
    host.get_by_test_id("save").tap()
    guest = sit_down(visit(server.url, f"/t/{table_id(host)}"), "Alexandra Richardson")
    expect(guest.locator("[data-kind=empty]")).to_have_count(4)
    check_screen(host, "lobby-six", scrolls=True)
    while "Mina" in seat(guest, 0).inner_text():
        host.get_by_test_id("shuffle").tap()
    host.get_by_test_id("start").tap()
    check_screen(host, "lobby-start", scrolls=True, sizes=[SMALL_PHONE])
    host.get_by_test_id("start-as-we-are").tap()
    for page in (host, guest):
        expect(page.locator("[data-card]")).to_have_count(5)
        expect(page.get_by_role("rowheader")).to_have_count(2)


def test_a_guest_can_stand_up_and_waits_for_a_host_who_has_just_gone(visit, server):
    host = visit(server.url, "/new/parade")
    choose(host, "Players", "2")
    open_table(host, "Mina")
    guest = sit_down(visit(server.url, f"/t/{table_id(host)}"), "Ben")
    seat(guest, 1).tap()
    guest.get_by_test_id("stand-up").tap()
    expect(host.get_by_test_id("spectators")).to_have_text("1 not seated")
    guest.get_by_test_id("sit").tap()
    expect(seat(host, 1)).to_contain_text("Ben")
    expect(guest.get_by_test_id("start")).to_have_count(0)
    host.close()
    expect(guest.get_by_test_id("waiting")).to_contain_text("The host is offline")
    expect(guest.get_by_test_id("start")).to_have_count(0)


def test_a_seat_moves_to_another_device_and_the_host_removes_a_player_in_play(visit, server):
    old = visit(server.url, "/new/parade")
    choose(old, "Players", "2")
    open_table(old, "Mina")
    guest = sit_down(visit(server.url, f"/t/{table_id(old)}"), "Ben")
    old.get_by_test_id("start").tap()
    expect(old.locator("[data-card]")).to_have_count(5)
    hand = old.get_by_test_id("hand").aria_snapshot()
    old.get_by_test_id("menu").tap()
    old.get_by_test_id("move-seat").tap()
    link = old.locator("[data-qr]").get_attribute("data-qr")
    assert token_of(old) not in link

    route = link.partition("#")[2]
    new = visit(server.url, route)
    expect(new.locator("[data-card]")).to_have_count(5)
    assert new.get_by_test_id("hand").aria_snapshot() == hand
    assert "ticket" not in new.url
    expect(old.locator("[data-card]")).to_have_count(0)
    old.goto(link)
    expect(old.get_by_text("That code is wrong, used")).to_be_visible()

    new.get_by_test_id("menu").tap()
    new.get_by_test_id("players").tap()
    new.get_by_test_id("player-1").get_by_role("button", name="Remove").tap()
    new.get_by_test_id("remove-sure").tap()
    expect(guest.get_by_test_id("notice")).to_contain_text("The host has removed you")
    expect(guest.locator("[data-card]")).to_have_count(0)


def test_a_wrong_code_says_so_and_takes_another(visit, server, console):
    console.allow("status of 404")
    page = visit(server.url, "/join/000000")
    expect(page.get_by_role("alert").filter(has_text="No table has that code")).to_be_visible()
    check_screen(page, "join", scrolls=True, sizes=[SMALL_PHONE])
    host = visit(server.url, "/new/parade")
    open_table(host, "Mina")
    page.get_by_test_id("code").fill(host.get_by_test_id("table-code").inner_text())
    page.get_by_test_id("join").tap()
    expect(seat(page, 0)).to_contain_text("Mina")


def test_on_localhost_the_invitation_names_the_address_on_the_network(visit, server):
    page = visit(server.url, "/new/parade", secure=True)
    open_table(page, "Mina")
    expect(page.get_by_test_id("how-to-join")).to_contain_text("hanpan serve --lan")
    page.route("**/_api/site", lambda route: route.fulfill(json={"address": "http://cafe.test:8000"}))
    page.reload()
    expect(page.locator("[data-qr]")).to_have_attribute(
        "data-qr", f"http://cafe.test:8000/#/t/{table_id(page)}"
    )
    expect(page.get_by_test_id("how-to-join")).to_contain_text("cafe.test:8000")
