"""What the pages say when a club night goes wrong. The client's `accidents.test.ts` has more cases."""

from playwright.sync_api import expect

from tests.browser import club_pages as club
from tests.browser import score_pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.club_pages import report, tables, tap


def check(page, name):
    check_screen(page, f"club-{name}", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])


def seated(page):
    club.start_club(page, "Thursdays")
    club.add_names(page, score_pad.NAMES)
    tap(page, "seat")
    expect(tables(page)).to_have_count(1)
    return page


def win_on_the_pad(page):
    for score in [(400, 0), (400, 0), (200, -100)]:
        page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 12 * 60)
        club.enter_round(page, *score)


def test_a_final_score_and_a_pad_that_differ_are_a_question(host, visit, console):
    console.allow("status of 404")
    page = seated(visit(host, "/clubs"))
    tap(page, "enter-score")
    club.type_scores(page, 100, 700)
    tap(page, "save-result")
    expect(page.get_by_role("alert")).to_contain_text("does not usually end")
    page.keyboard.press("Escape")

    tap(page, "open-pad")
    pad = page.url
    score_pad.call(page, "Ana")
    tap(page, "to-club")
    tap(page, "end-evening")
    expect(page.get_by_role("alert")).to_contain_text("no result yet")
    check(page, "end-evening")
    tap(page, "confirm-end")
    club.final_score(page, tables(page), -100, 1000)

    page.goto(pad)
    score_pad.call(page, "Ana", taps=2)
    report(page, "ended")
    win_on_the_pad(page)
    report(page, "asked")
    check(page, "question")
    score_pad.question(page).get_by_role("button").first.click()
    expect(page.get_by_test_id("report")).to_contain_text("another result for this table: −100 : 1000")
    tap(page, "send-again")
    score_pad.question(page).get_by_role("button").last.click()
    report(page, "arrived")

    tap(page, "to-club")
    tap(page, "tab-results")
    expect(page.get_by_test_id("result").get_by_test_id("side-score")).to_have_text(["1000", "−100"])
    tap(page, "tab-settings")
    tap(page, "changes")
    page.get_by_test_id("change").filter(has_text="1 table").get_by_role("button").click()
    expect(page.get_by_text("A table of this seating has a result.")).to_be_visible()


def test_a_result_from_an_invited_phone_arrives_after_a_lost_network_and_a_new_link(server, visit, console):
    console.allow_lost_connection()
    console.allow("status of 404")
    paths = []
    organiser = seated(visit(server.url, "/clubs"))
    organiser.on("request", lambda request: paths.append(request.url))
    tap(organiser, "table-code")
    first = visit(server.url, club.route_in_code(organiser))
    score_pad.button(first, "Invite").click()
    club.expect_up_to_date(first)
    invited = visit(server.url, club.route_in_code(first))
    first.close()
    report(invited, "live")

    old = club.link(organiser, "organiser")
    tap(organiser, "link-organiser")
    tap(organiser, "replace")
    tap(organiser, "confirm-replace")
    expect(organiser.get_by_test_id("replace")).to_be_visible()
    assert club.route_in_code(organiser) != old

    invited.context.set_offline(True)
    win_on_the_pad(invited)
    report(invited, "waiting")
    check(invited, "waiting")
    invited.goto("about:blank")
    invited.context.set_offline(False)
    invited.goto(organiser.url.partition("#")[0])

    tap(organiser, "tab-tonight")
    expect(tables(organiser, "ended").get_by_test_id("side-score")).to_have_text(["1000", "−100"])
    expect(organiser.get_by_test_id("end-evening")).to_be_visible()
    assert {path.partition("/_api")[2] for path in paths if "/_api" in path} <= {"/club", "/site"}


def test_a_pad_that_was_begun_before_the_club_was_shared_is_the_tables_pad(server, visit, console):
    console.allow("status of 404")
    organiser = seated(visit(server.url, "/clubs"))
    tap(organiser, "open-pad")
    club.enter_round(organiser, 60, 40)
    pad = organiser.url
    tap(organiser, "to-club")
    tap(organiser, "table-code")
    player = visit(server.url, club.route_in_code(organiser))
    organiser.goto(pad)
    score_pad.expect_totals(player, 60, 40)


def test_a_page_that_is_too_old_says_so_and_has_its_unsent_round_after_a_reload(server, visit, console):
    console.allow("status of 40[49]")
    page = score_pad.start(visit(server.url, "/pad/tichu"))
    score_pad.button(page, "Invite").click()
    club.expect_up_to_date(page)
    other = visit(server.url, club.route_in_code(page))

    page.route("**/_api/pad", lambda route: route.continue_(headers={"Hanpan-Version": "1"}))
    score_pad.enter(page, 35)
    expect(page.get_by_text("Reload the page to go on.").first).to_be_visible()
    page.unroute("**/_api/pad")
    page.reload()
    score_pad.expect_totals(other, 35, 65)
