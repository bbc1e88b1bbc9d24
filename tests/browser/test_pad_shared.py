"""One pad on several phones, and the referee beside it."""

import sqlalchemy as sa
from playwright.sync_api import expect

from hanpan.server.logs.storage import edits, hashed, logs
from hanpan.server.storage.database import connect, read_url
from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.score_pad import button, expect_totals
from tests.support.logs import exchange


def tap(page, cards):
    for card in cards.split():
        page.locator(f"[data-card='{card}']").click()


def test_entries_made_offline_or_at_once_merge_or_show_as_a_conflict(server, visit, console):
    console.allow_lost_connection()
    ana = pad.start(visit(server.url, "/pad/tichu", size=SMALL_PHONE))
    ben = visit(server.url, pad.invite(ana), size=SMALL_PHONE)
    pad.call(ben, "Ben")
    expect(button(ana, "Ben Tichu")).to_be_visible()

    for phone in (ana, ben):
        pad.choose_points(phone, 0, 30)
        button(pad.dialog(phone), "Ben").click()
    for phone in (ana, ben):
        pad.save(phone)
    for phone in (ana, ben):
        expect(phone.get_by_text("Entered on two phones, counted once")).to_be_visible()
        expect_totals(phone, 30, 170)

    ben.context.set_offline(True)
    pad.enter(ana, 60)
    pad.enter(ben, 65)
    button(pad.team(ben, 0), "Double win").click()
    expect_totals(ben, 295, 205)
    expect(ben.get_by_test_id("sync")).to_contain_text("Offline")
    ben.context.set_offline(False)
    expect(pad.question(ana).get_by_role("switch")).to_contain_text(["60 : 40", "65 : 35", "200 : 0"])
    check_screen(ana, "pad-question-list", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])

    pad.open_history(ben)
    expect(ben.get_by_text("A question is waiting")).to_be_visible()
    assert b",not counted," in pad.downloaded(ben, "Export CSV")
    ben.go_back()

    for score in ("60 : 40", "65 : 35"):
        ana.get_by_role("switch", name=score).click()
    ana.get_by_role("button", name="switched on").click()
    for phone in (ana, ben):
        expect(pad.question(phone)).to_have_count(0)
        expect_totals(phone, 295, 205)


def test_an_equal_round_is_asked_about_and_the_other_phone_follows_a_rematch(server, visit, console):
    console.allow("status of 404")
    ana = pad.start(visit(server.url, "/pad/tichu", size=SMALL_PHONE), target=300)
    route = pad.invite(ana)
    ben = visit(server.url, route, size=SMALL_PHONE, lang="ko")
    button(pad.team(ana, 0), "Double win").click()
    expect_totals(ben, 200, 0)
    button(pad.team(ben, 0), "원투").click()
    expect(pad.question(ana)).to_contain_text("One round, or two?")
    check_screen(ben, "pad-question", scrolls=True, sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    ana.get_by_role("button", name="Two rounds: count both").click()
    expect(pad.question(ben)).to_have_count(0)
    expect_totals(ben, 400, 0)

    button(ana, "Rematch").click()
    expect_totals(ben, 0, 0)
    assert ben.url == ana.url
    pad.enter(ana, 45)
    expect_totals(ben, 45, 55)
    late = visit(server.url, route)
    expect_totals(late, 400, 0)
    button(late, "Go to the rematch").click()
    expect_totals(late, 45, 55)


def test_a_deleted_match_stays_deleted_and_its_sharing_can_be_ended_for_all(server, visit, console):
    console.allow("status of 404|status of 410")
    ana = pad.start(visit(server.url, "/pad/tichu", size=SMALL_PHONE))
    pad.enter(ana, 70)
    route = pad.invite(ana)
    button(ana, "Result").click()
    exported = pad.downloaded(ana, "Export CSV")
    button(ana, "Close").click()

    ben = visit(server.url, "/pad/tichu/history")
    pad.import_file(ben, exported)
    expect(ben.get_by_text("Imported 1 match.")).to_be_visible()
    ben.goto(ben.url.replace("/pad/tichu/history", route))
    pad.open_history(ben)
    expect(ben.get_by_role("button", name="Delete")).to_have_count(1)
    ben.go_back()

    pad.open_history(ana)
    ana.get_by_role("button", name="Delete").click()
    ana.go_back()
    expect(ana.get_by_role("alert")).to_contain_text("It is in the bin")
    ana.go_forward()
    ana.get_by_text("Bin (1)").click()
    button(ana, "End sharing").click()
    button(ana, "End for all").click()
    expect(ben.get_by_test_id("sync")).to_contain_text("Sharing has ended")
    assert exchange(server, "pad", route.rpartition("/")[2]).status_code == 410
    expect(visit(server.url, route).get_by_role("alert")).to_contain_text("Sharing of this pad has ended")

    button(ben, "Invite").click()
    expect(pad.dialog(ben).get_by_test_id("sync")).to_contain_text("up to date")
    check_screen(ben, "pad-invite", scrolls=True, sizes=[SMALL_PHONE])
    expect_totals(
        visit(server.url, ben.locator("[data-qr]").get_attribute("data-qr").partition("#")[2]), 70, 30
    )
    button(ben, "End sharing").click()
    button(ben, "End for all").click()
    expect(pad.dialog(ben)).to_have_count(0)
    expect_totals(ben, 70, 30)


def test_parade_players_tap_in_their_own_cards_and_a_dropped_pad_comes_back(server, visit, console):
    console.allow("status of 404")
    ana = pad.start(visit(server.url, "/pad/parade"), ["Ana", "Ben"], parade=True)
    route = pad.invite(ana)
    id = route.rpartition("/")[2]
    engine = connect(read_url(server.database))
    with (
        ana.expect_response(lambda response: response.ok and '"setup"' in (response.request.post_data or "")),
        engine.begin() as database,
    ):
        database.execute(sa.delete(logs).where(logs.c.id == hashed(id)))
        database.execute(sa.delete(edits).where(edits.c.log_id == hashed(id)))
    engine.dispose()

    ben = visit(server.url, route)
    for seat, (phone, cards) in enumerate([(ana, "r9 r8 r7"), (ben, "r5 b3")]):
        phone.locator(".board button").click()
        pad.give(phone, seat, cards)
    expect(ana.locator("[data-card=b3]")).to_contain_text("Ben")
    pad.save(ana)
    expect_totals(ben, 3, 8)

    ben.goto(ben.url.replace(id, "0" * 24))
    expect(ben.get_by_role("alert")).to_contain_text("This pad is not here")


def test_the_tichu_referee_is_one_tap_from_the_pad(server, visit, console):
    console.allow_lost_connection()
    console.allow("status of 422")
    page = pad.start(visit(server.url, "/pad/tichu", size=SMALL_PHONE), names=[])
    pad.enter(page, 45)
    page.get_by_role("link", name="Referee").click()
    verdict = page.get_by_test_id("verdict")

    tap(page, "5r 5g 7r 7g")
    expect(verdict).to_contain_text("No.")
    tap(page, "7r 7g 6b phoenix")
    expect(verdict).to_contain_text("Yes, you may lead")

    button(page, "Does it beat that?").click()
    button(page, "Start again").click()
    tap(page, "phoenix")
    page.get_by_test_id("place-play").click()
    tap(page, "Kr")
    page.get_by_label("The Phoenix was played on").select_option("led")
    expect(verdict).to_contain_text("beats")
    page.get_by_label("The Phoenix was played on").select_option("K")
    expect(verdict).to_have_attribute("data-tone", "no")
    page.get_by_test_id("place-top").click()
    tap(page, "2r 9g")
    expect(verdict).to_contain_text("cannot have been played")

    button(page, "Meet the wish?").click()
    button(page, "Start again").click()
    page.get_by_label("The wish").select_option("8")
    tap(page, "3r 8r Kg")
    page.get_by_test_id("place-top").click()
    tap(page, "5g 5b")
    expect(verdict).to_contain_text("play or pass as you like")

    page.context.set_offline(True)
    page.get_by_test_id("place-hand").click()
    tap(page, "phoenix")
    expect(verdict).to_contain_text("will answer when it is back")
    page.context.set_offline(False)
    expect(verdict).to_contain_text("so you must")
    page.get_by_test_id("language").click()
    expect(verdict).to_contain_text("8을 낼 수 있으니 꼭 내야 해요")
    check_screen(page, "referee-tichu", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])

    page.get_by_role("link", name="뒤로").click()
    expect_totals(page, 45, 55)


def test_the_parade_referee_says_what_is_taken_and_why(server, visit):
    page = visit(server.url, "/referee/parade", size=SMALL_PHONE)
    for card in ["b5", "g0", "g7", "r3", "b7", "r1", "g4", "g3"]:
        page.locator(f"[data-colour={card[0]}]").click()
        tap(page, card)
    expect(page.locator(".line small")).to_have_text(
        ["", "colour", "colour", "≤ 3", "safe", "safe", "safe", "played"]
    )
    expect(page.get_by_test_id("verdict")).to_contain_text("The last 3 cards of the line are safe.")
    check_screen(page, "referee-parade", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
