"""People who come late, change browsers, fall asleep, are removed or give up."""

from playwright.sync_api import expect

from hanpan.core.words import say
from hanpan.tichu import TICHU
from tests.browser.checks import DESKTOP, SIZES, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap
from tests.browser.gathering import choose, open_table, sit_down, table_id
from tests.browser.tichu_table import NAMES, holding, opening
from tests.support.play import random_record
from tests.support.server import INSTANT, new_token

ENDS = [SMALL_PHONE, DESKTOP]


def notice(page):
    return page.get_by_test_id("notice")


def act_on_notice(page, text):
    expect(notice(page)).to_contain_text(text)
    notice(page).get_by_role("button").tap()


def alone_at_tichu(server, visit, moves, lang="en", route="/t/{}", **more):
    token = new_token()
    table = server.prepare("tichu", [token, *["casual"] * 3], moves, names=NAMES[lang][:1], **more)
    return table, token, visit(server.url, route.format(table), lang=lang, before_load=holding(token))


def test_a_latecomer_asks_and_plays_from_the_next_deal(server, visit):
    lang = "ko"
    table, token, host = alone_at_tichu(server, visit, opening("play"), lang, options={"target": 5000})
    expect(host.locator("[data-card]")).to_have_count(14)
    late = visit(server.url, f"/t/{table}", lang=lang)
    act_on_notice(late, say(lang, "table-watching"))
    late.get_by_test_id("name").fill(NAMES[lang][1])
    check_screen(late, f"seats-ask-{lang}", sizes=ENDS)
    double_tap(late.get_by_test_id("ask-for-2"))
    late.reload()
    expect(notice(late)).to_contain_text(say(lang, "table-ask-waiting", names=NAMES[lang][0]))

    expect(notice(host)).to_contain_text(NAMES[lang][1])
    check_screen(host, f"seats-asked-{lang}", sizes=SIZES)
    notice(host).get_by_role("button").tap()
    check_screen(host, f"seats-answer-{lang}", sizes=ENDS)
    double_tap(host.get_by_test_id("let-in"))
    expect(notice(late)).to_contain_text(say(lang, "table-ask-next-deal"))
    expect(late.locator("[data-card]")).to_have_count(0)

    own = server.join(table, token)
    own.ask("cover", seat=0)
    expect(late.locator("[data-card]")).to_have_count(8)
    expect(late.get_by_test_id("no-grand")).to_be_visible()
    own.close()


def test_a_lone_player_changes_browser_and_the_old_one_answers_when_it_is_opened(server, visit):
    table, _, old = alone_at_tichu(server, visit, opening("play"))
    expect(old.locator("[data-card]")).to_have_count(14)
    link = old.url
    old.goto(link.partition("#")[0] + "#/")
    new = visit(server.url, f"/t/{table}")
    act_on_notice(new, "Is this you? Mina is offline.")
    new.get_by_test_id("i-am-0").tap()
    expect(notice(new)).to_contain_text("Open this table in the browser that you played in")
    expect(new.locator("[data-card]")).to_have_count(0)
    check_screen(new, "seats-nobody-to-answer")
    old.goto(link)
    act_on_notice(old, "Another browser asks for your seat.")
    old.get_by_test_id("let-in").tap()
    expect(new.locator("[data-card]")).to_have_count(14)
    expect(notice(old)).to_contain_text("Your seat has moved to another device or browser.")
    expect(old.locator("[data-card]")).to_have_count(0)


def test_a_full_lobby_asks_is_this_you_and_a_removed_guest_can_come_back(server, visit):
    host = visit(server.url, "/new/parade")
    choose(host, "Players", "2")
    open_table(host, "Mina")
    route = f"/t/{table_id(host)}"
    sit_down(visit(server.url, route), "Mina").close()
    guest = visit(server.url, route, lang="ko")
    expect(notice(guest)).to_contain_text("혹시 Mina 2 님인가요?")
    check_screen(guest, "seats-lobby-is-this-you", scrolls=True, sizes=ENDS)
    notice(guest).get_by_role("button").tap()
    guest.get_by_test_id("i-am-1").tap()
    act_on_notice(host, "says they are Mina 2")
    host.get_by_test_id("let-in").tap()
    expect(guest.get_by_test_id("seat-1")).to_contain_text("나")

    host.get_by_test_id("seat-1").tap()
    host.get_by_test_id("remove").tap()
    check_screen(host, "seats-remove", scrolls=True, sizes=ENDS)
    double_tap(host.get_by_test_id("remove-sure"))
    act_on_notice(guest, say("ko", "table-former-removed"))
    guest.get_by_test_id("ask-back").tap()
    act_on_notice(host, "Mina 2 asks for a seat.")
    host.get_by_test_id("let-in").tap()
    expect(host.get_by_test_id("seat-1")).to_contain_text("Mina 2")


def test_a_move_by_the_clock_is_told_and_marked_and_a_sleeper_is_covered(server, visit):
    settings = INSTANT | {"turn_seconds": 3, "pace": "human"}
    _, _, page = alone_at_tichu(server, visit, opening("play"), settings=settings)
    page.set_viewport_size({"width": 1440, "height": 900})
    expect(page.get_by_text("You ran out of time, so a bot moved for you.")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="(by a bot)").last).to_contain_text("You played")
    expect(notice(page)).to_contain_text("A bot is playing for you.")


def test_a_game_is_discarded_brought_back_and_given_up(server, visit):
    lang = "ko"
    record = random_record(TICHU, 1)
    end = next(number for number, (_, points) in enumerate(record.steps(record.new_state()), 1) if points)
    _, _, page = alone_at_tichu(server, visit, record.moves[:end], lang, "/games")
    page.get_by_test_id("give-up").tap()
    expect(page.get_by_test_id("discard")).to_be_visible()
    check_screen(page, f"seats-give-up-{lang}", sizes=ENDS)
    double_tap(page.get_by_test_id("discard"))
    expect(page.get_by_test_id("no-games")).to_be_visible()
    page.get_by_role("button", name=say(lang, "ui-undo")).tap()
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("give-up").tap()
    page.get_by_test_id("end-match").tap()
    expect(page.get_by_test_id("verdict")).to_have_text(say(lang, "table-given-up"))
    check_screen(page, f"seats-given-up-{lang}", sizes=ENDS)
    page.get_by_test_id("result").tap()
    page.get_by_test_id("replay").tap()
    expect(page.get_by_role("slider")).to_be_visible()
    page.evaluate("location.hash = '/games'")
    expect(page.get_by_test_id("outcome")).to_have_text(say(lang, "games-given-up"))


def test_a_player_leaves_their_seat_to_a_bot_and_the_others_are_told(tichu):
    table = tichu()
    expect(table.page.locator("[data-card]")).to_have_count(14)
    table.others[1].ask("leave")
    expect(table.page.get_by_text("Ben has left, and a bot has the seat.")).to_be_visible()
    table["menu"].tap()
    table["give-up"].tap()
    table["leave-seat"].tap()
    expect(table["code"]).to_be_visible()
    assert table.others[2].sync()["table"]["seats"][0]["kind"] == "bot"


def test_a_listed_table_is_joined_from_the_home_page(server, visit):
    lang = "en"
    host = visit(server.url, "/new/tichu", lang=lang)
    open_table(host, NAMES[lang][0])
    host.get_by_role("switch", name=say(lang, "lobby-list")).tap()
    expect(host.get_by_role("switch")).to_be_checked()
    check_screen(host, f"seats-listed-{lang}", scrolls=True, sizes=ENDS)
    guest = visit(server.url, lang=lang)
    offer = guest.locator(f"[href='#/t/{table_id(host)}']")
    expect(offer).to_contain_text(say(lang, "home-seats-free", count=3))
    check_screen(guest, f"seats-home-{lang}", scrolls=True, sizes=ENDS)
    offer.tap()
    sit_down(guest, "Ben")
    expect(host.get_by_test_id("seat-1")).to_contain_text("Ben")
