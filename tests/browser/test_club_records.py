"""A club's results: from sheets, pads and games, through its links, and out to files."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import club_pages as club
from tests.browser import score_pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.club_pages import tap

SAMPLES = Path(__file__).parents[2] / "web" / "src" / "features" / "club" / "samples"
SHEET = b"Date,A,B,Score,Score\n2026-03-05,Ana/Cho,Ben/Dan,1020,780\n2026-03-12,Anna/Ben,Cho/Dan,-55,1055\n"


def check(page, name):
    check_screen(page, f"club-{name}", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])


def started_from(page, content, members):
    club.choose_sheet(page, content)
    tap(page, "confirm-import")
    expect(page.get_by_test_id("standing")).to_have_count(members)
    return page


def results(page):
    tap(page, "tab-results")
    return page.get_by_test_id("result")


@pytest.mark.journey
def test_a_club_starts_from_its_sheet_and_importing_again_adds_nothing(exported_site, visit):
    page = visit(exported_site, "/clubs", lang="ko")
    sheet = (SAMPLES / "matches-cp949.csv").read_bytes()
    club.choose_sheet(page, sheet)
    expect(page.get_by_test_id("previewed")).to_have_count(3)
    expect(page.get_by_test_id("left-out")).to_contain_text("합계")
    expect(page.get_by_test_id("unused")).to_contain_text("비고")
    tap(page, "columns")
    check(page, "import")
    tap(page, "confirm-import")
    expect(page.get_by_test_id("standing")).to_have_count(5)

    expect(results(page)).to_have_count(3)
    check(page, "results")
    for again in (sheet, club.downloaded(page, "export-xlsx"), club.downloaded(page, "export-csv")):
        tap(page, "to-import")
        club.choose_sheet(page, again)
        tap(page, "confirm-import")
        expect(page.get_by_role("alert")).to_have_text("모두 전에 추가한 경기예요.")
        expect(results(page)).to_have_count(3)


def test_what_a_sheet_leaves_open_is_asked(server, visit):
    page = visit(server.url, "/clubs")
    page.get_by_test_id("paste-sheet").fill(
        "When\tHome\tAway\tFor\tAgainst\n3/5/2026\tDragons\tBenny/Dan\t780\t1020"
    )
    tap(page, "read-pasted")
    expect(page.get_by_test_id("understood")).to_have_text("Answer below to see the matches")
    tap(page, "confirm-import")
    expect(page.get_by_role("alert")).to_contain_text("more than one way")
    page.get_by_test_id("order").select_option(label="Mar 5, 2026")
    page.get_by_test_id("team-names").fill("Ana, Cho")
    page.get_by_test_id("team-names").blur()
    expect(page.get_by_test_id("previewed")).to_contain_text("Mar 5, 2026")
    tap(page, "names-fold")
    page.get_by_role("combobox", name="Benny", exact=True).fill("Ben")
    tap(page, "columns")
    page.get_by_test_id("role").nth(1).select_option("team2")
    page.get_by_test_id("role").nth(2).select_option("team1")
    check(page, "import-questions")
    tap(page, "confirm-import")
    expect(results(page).locator(".won .name")).to_have_text("Ana & Cho")
    expect(page.get_by_test_id("result")).to_contain_text("Ben & Dan")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_no_match_is_offered_until_the_organiser_has_named_the_columns(exported_site, visit, lang):
    page = visit(exported_site, "/clubs", lang=lang)
    rows = [
        "Ana/Cho,Ben/Dan,Ben/Dan,1020:780,3",
        "Ana/Ben,Cho/Dan,Ana/Ben,10200:780,8",
        "Ana/Dan,Ben/Cho,draw,0:0,5",
    ]
    club.choose_sheet(page, "\n".join(["A,B,Winner,Score,Luck", *rows]).encode())
    expect(page.get_by_test_id("question").locator("p")).to_have_count(3)
    expect(page.get_by_test_id("previewed")).to_have_count(0)
    check(page, f"import-columns-{lang}")
    page.get_by_test_id("role").nth(3).select_option("ranked")
    tap(page, "show-matches")
    expect(page.get_by_test_id("previewed").first.locator(".won .name")).to_have_text(re.compile("Ben.+Dan"))
    expect(page.get_by_test_id("unusual")).to_contain_text(re.compile("10200 : 780.*0 : 0"))
    check(page, f"import-unusual-{lang}")
    page.get_by_role("switch").click()
    tap(page, "confirm-import")
    expect(results(page)).to_have_count(1)


def test_a_large_workbook_keeps_its_names_as_text(server, visit):
    rows = "".join(f"=1+{row % 50},<b>{row % 7},Ben,Dan,{row * 5},{100 - row * 5}\n" for row in range(3000))
    page = started_from(visit(server.url, "/clubs"), f"A1,A2,B1,B2,Score,Score\n{rows}".encode(), 59)
    expect(page.get_by_role("link", name="<b>3")).to_be_visible()
    assert ",'=1+1," in club.downloaded(page, "export-csv").decode()
    results(page)
    workbook = club.downloaded(page, "export-xlsx")
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(workbook)).read("xl/worksheets/sheet1.xml")

    other = visit(server.url, "/clubs")
    club.choose_sheet(other, workbook)
    expect(other.get_by_test_id("understood")).to_have_text("3,000 matches of Tichu")


def test_members_are_merged_and_any_change_is_undone_and_a_backup_has_it_all(exported_site, visit):
    page = started_from(visit(exported_site, "/clubs"), SHEET, 5)
    page.get_by_role("link", name="Anna").click()
    tap(page, "edit-member")
    page.get_by_test_id("merge-into").select_option(label="Ben")
    tap(page, "save-member")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be one person")
    page.get_by_test_id("merge-into").select_option(label="Ana")
    tap(page, "save-member")
    expect(page.get_by_test_id("result")).to_have_count(2)
    page.get_by_test_id("result").first.click()
    tap(page, "delete-result")
    expect(page.get_by_test_id("result")).to_have_count(1)

    tap(page, "tab-settings")
    tap(page, "new-season")
    tap(page, "save-season")
    check(page, "settings")
    tap(page, "changes")
    changes = page.get_by_test_id("change")
    expect(changes).to_contain_text(["season", "deleted", "Anna was merged into Ana", "2 results", "started"])
    changes.nth(1).get_by_role("button", name="Undo").click()
    expect(changes.nth(1)).to_contain_text("undone")
    check(page, "changes")

    tap(page, "tab-standings")
    expect(page.get_by_test_id("backup-offer")).to_be_visible()
    rows = page.get_by_test_id("standing").all_text_contents()
    tap(page, "tab-settings")
    backup = club.downloaded(page, "backup")

    other = visit(exported_site, "/clubs")
    club.choose_sheet(other, backup, "club.json")
    expect(other.get_by_test_id("standing")).to_have_text(rows)
    other.reload()
    expect(results(other)).to_have_count(2)


def test_each_link_offers_what_it_may_and_a_replaced_one_says_so(server, visit, console):
    console.allow("status of 410")
    organiser = started_from(visit(server.url, "/clubs"), SHEET, 5)
    member, public = (visit(server.url, club.link(organiser, role)) for role in ("members", "public"))
    expect(results(public)).to_have_count(2)
    expect(public.get_by_test_id("add-result")).to_have_count(0)
    expect(results(member).get_by_role("button")).to_have_count(0)

    tap(member, "add-result")
    for place, name in enumerate(["Ana", "Ben", "Cho", "Dan"]):
        member.get_by_test_id("player").nth(place).select_option(name)
    club.type_scores(member, 1020, 78)
    tap(member, "save-result")
    expect(member.get_by_role("alert")).to_contain_text("does not usually end")
    member.reload()
    tap(member, "add-result")
    expect(member.get_by_test_id("score").first).to_have_value("1020")
    club.type_scores(member, 1020, 780)
    check(member, "result")
    tap(member, "save-result")
    expect(public.get_by_test_id("result")).to_have_count(3)

    tap(organiser, "link-members")
    tap(organiser, "replace")
    tap(organiser, "confirm-replace")
    expect(member.get_by_role("alert")).to_contain_text("has been replaced")
    expect(member.get_by_test_id("add-result")).to_have_count(0)
    member.goto(f"{member.url.partition('#')[0]}#{club.route_in_code(organiser)}")
    expect(results(member)).to_have_count(3)
    expect(member.get_by_test_id("add-result")).to_be_visible()


def test_a_finished_pad_is_added_once(exported_site, visit):
    page = started_from(visit(exported_site, "/clubs"), SHEET, 5)
    page.goto(f"{page.url.partition('#')[0]}#/pad/tichu")
    score_pad.start(page, ["Ana", "Eve", "ben", "Dan"], target=200)
    score_pad.call(page, "Eve")
    score_pad.enter(page, 100, first="Eve")
    tap(page, "add-to-club")
    expect(page.get_by_test_id("player").locator("option:checked")).to_have_text(
        ["Ana", "New: Eve", "Ben", "Dan"]
    )
    tap(page, "save-result")
    expect(page.get_by_test_id("finished")).to_be_disabled()
    expect(results(page)).to_have_count(3)
    tap(page, "tab-standings")
    page.get_by_role("link", name="Eve").click()
    expect(page.get_by_text("made 1/1")).to_be_visible()


def test_a_finished_online_game_is_added(server, visit):
    page = visit(server.url, "/clubs")
    started_from(page, SHEET, 5)
    seats = [
        {"kind": "person", "name": name, "level": None, "online": False, "covered": False}
        for name in ("Ana", "Ben")
    ]
    game = {
        "id": "abc",
        "game": "parade",
        "stage": "over",
        "seat": 0,
        "seats": seats,
        "rounds": 1,
        "updated": 1.8e9,
    }
    page.route(
        "**/_api/tables", lambda route: route.fulfill(json=[game | {"totals": [20, 20], "winners": [1]}])
    )
    results(page)
    tap(page, "add-finished")
    tap(page, "finished")
    tap(page, "save-result")
    results(page)
    score_pad.button(page, "Parade").click()
    expect(page.get_by_test_id("result").locator(".won .name")).to_have_text("Ben")
