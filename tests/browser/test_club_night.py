"""An evening and a tournament, from the first name to the standings."""

import itertools

import pytest
from playwright.sync_api import expect

from tests.browser import club_pages as club
from tests.browser import score_pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen, shot
from tests.browser.club_pages import FOURTEEN, enter_round, report, save, tables, tap

KOREAN = {"lang": "ko", "size": SMALL_PHONE}


def check(page, name):
    check_screen(page, f"club-{name}", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])


def test_an_evening_for_fourteen_on_four_phones(server, visit, console):
    console.allow_lost_connection()
    # A table's pad is looked for on the server before any phone has sent it.
    console.allow("status of 404")
    organiser = visit(server.url, "/clubs", **KOREAN)
    check(organiser, "list")
    club.start_club(organiser)
    tap(organiser, "tab-settings")
    tap(organiser, "edit-about")
    organiser.get_by_test_id("target").fill("400")
    tap(organiser, "save-about")
    club.add_names(organiser, FOURTEEN)
    tap(organiser, "tab-tonight")
    for name in FOURTEEN:
        club.chip(organiser, name).click()
    expect(organiser.get_by_test_id("seat")).to_contain_text("14명")
    check(organiser, "ticking")
    tap(organiser, "seat")
    expect(tables(organiser)).to_have_count(4)
    first_turn = [club.sides_at(table) for table in tables(organiser).all()]
    assert sorted(name for sides in first_turn for side in sides for name in side.split("·")) == sorted(
        FOURTEEN
    )
    expect(tables(organiser).last).to_contain_text("퍼레이드")
    club.expect_up_to_date(organiser)
    check(organiser, "tables")

    phones = []
    for table, sides in zip(tables(organiser).all()[:3], first_turn, strict=False):
        tap(table, "table-code")
        phones.append(visit(server.url, club.route_in_code(organiser), **KOREAN))
        report(phones[-1], "live")
        for side, names in enumerate(sides):
            expect(score_pad.team(phones[-1], side)).to_contain_text(names.split("·")[0])
    first, second, offline = phones

    offline.context.set_offline(True)
    enter_round(offline, -100, 400)
    report(offline, "waiting")
    enter_round(first, 175, 25)
    expect(tables(organiser).first.get_by_test_id("side-score")).to_have_text(["175", "25"])
    screen = organiser.context.new_page()
    screen.goto(organiser.url.replace("tonight", "screen"))
    expect(tables(screen, "live").get_by_test_id("side-score")).to_have_text(["175", "25"])
    enter_round(first, 300, 0)
    report(first, "arrived")
    check(first, "pad")
    expect(tables(organiser, "ended")).to_have_count(1)
    tap(tables(organiser).first, "enter-score")
    tap(organiser, "delete-result")
    report(first, "deleted")
    club.final_score(organiser, tables(organiser).first, 475, 25)
    report(first, "arrived")
    enter_round(second, 400, 0)

    tap(tables(organiser).last, "open-pad")
    score_pad.button(organiser, "카드 입력하기").click()
    score_pad.button(organiser, "합계만 입력").click()
    club.type_scores(organiser, 12, 30)
    save(organiser)
    report(organiser, "arrived")
    tap(organiser, "to-club")
    expect(tables(organiser, "ended")).to_have_count(3)
    expect(tables(organiser, "waiting")).to_have_count(1)
    check(screen, "screen")
    screen.close()

    offline.context.set_offline(False)
    report(offline, "arrived")
    expect(tables(organiser).nth(2).get_by_test_id("side-score")).to_have_text(["−100", "400"])

    # One leaves early, and one comes late.
    leaver = first_turn[0][0].split("·")[0]
    club.chip(organiser, leaver).click()
    club.add_names(organiser, ["다은"])
    tap(organiser, "seat")
    expect(tables(organiser, "waiting")).to_have_count(4)
    second_turn = [club.sides_at(table) for table in tables(organiser).all()]
    partners = [frozenset(side.split("·")) for sides in first_turn[:3] + second_turn[:3] for side in sides]
    assert len(set(partners)) == 12
    assert not set(first_turn[3]) & set(second_turn[3])
    assert leaver not in str(second_turn)
    assert "다은" in str(second_turn)

    tap(second, "to-club")
    expect(tables(second, "waiting")).to_have_count(4)
    expect(tables(second, "waiting").get_by_role("button")).to_have_count(0)
    tap(tables(organiser).first, "table-code")
    club.go(second, club.route_in_code(organiser))
    tap(second, "to-club")
    club.final_score(second, tables(second).first, 455, 45)
    expect(tables(organiser, "ended")).to_have_count(1)
    tap(organiser, "end-evening")
    tap(organiser, "confirm-end")

    tap(organiser, "tab-standings")
    expect(organiser.get_by_test_id("standing")).to_have_count(15)
    rows = organiser.get_by_test_id("standing").all_text_contents()
    for phone in phones:
        if phone is not second:
            tap(phone, "to-club")
        tap(phone, "tab-standings")
        expect(phone.get_by_test_id("standing")).to_have_text(rows)
    # By the link: a row's text runs together, so that "민수" and "아직" would also match "수아".
    link = organiser.get_by_role("link", name=leaver)
    expect(organiser.get_by_test_id("standing").filter(has=link)).to_contain_text("+450")
    check(organiser, "standings")
    link.click()
    expect(organiser.get_by_test_id("partners")).to_contain_text("1경기 1승")
    check(organiser, "member")


def test_a_swiss_tournament_of_nine_pairs(exported_site, visit):
    page = club.start_club(visit(exported_site, "/clubs", size=SMALL_PHONE), "Thursdays")
    tap(page, "tab-tournaments")
    tap(page, "new-tournament")
    page.get_by_test_id("tournament-name").fill("Winter Cup")
    club.add_names(page, [f"{pair}{seat}" for pair in "ABCDEFGHI" for seat in "12"][:-1])
    tap(page, "start-tournament")
    expect(page.get_by_text("I1 has no partner yet.")).to_be_visible()
    club.add_names(page, ["I2"])
    page.get_by_test_id("turns").select_option("3")
    check(page, "new-tournament")
    tap(page, "start-tournament")

    met, byes = [], []

    def play_turn(turn, count):
        """The pair that is earlier in the alphabet wins."""
        expect(page.get_by_test_id("turn")).to_have_text(f"Round {turn} of 3")
        expect(tables(page, "waiting")).to_have_count(count)
        byes.extend(page.locator("[data-testid=sitting-out]:visible p").all_inner_texts())
        for table in tables(page).all():
            one, other = club.sides_at(table)
            met.append(frozenset((one, other)))
            club.final_score(page, table, *((1000, 500) if one < other else (500, 1000)))

    def points(pair):
        return page.get_by_test_id("entrant").filter(has_text=pair).locator("td b")

    tap(page, "next-turn")
    expect(page.get_by_text("4 tables have no result yet.")).to_be_visible()
    check(page, "tournament")
    play_turn(1, 4)
    winner, loser = sorted(club.sides_at(tables(page).first))
    is_first = club.sides_at(tables(page).first)[0] == winner
    tap(page, "next-turn")
    play_turn(2, 4)

    before = [int(points(pair).inner_text()) for pair in (winner, loser)]
    tap(page, "turn-1")
    club.final_score(
        page, page.locator("details[open] [data-testid=table]").first, *((0, 1000) if is_first else (1000, 0))
    )
    expect(points(winner)).to_have_text(str(before[0] - 1))
    expect(points(loser)).to_have_text(str(before[1] + 1))
    tap(page, "turn-1")

    page.get_by_test_id("entrant").get_by_role("button", name="E1").click()
    tap(page, "withdraw")
    page.reload()
    tap(page, "next-turn")
    play_turn(3, 4)

    assert len(set(met)) == 12
    assert len(set(byes)) == 2
    assert not any("E1" in pair for pair in itertools.chain(*met[8:]))
    expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    expect(page.get_by_test_id("entrant").last).to_contain_text("withdrawn")
    counted_byes = 2 - ("E1" in byes[1])  # A pair that withdraws loses that round's bye.
    assert sum(map(int, page.locator("[data-testid=entrant] td b").all_inner_texts())) == 12 + counted_byes

    page.evaluate("window.print = () => {}")
    for what, other in [("pairings", "tournament-standings"), ("result", "pairings")]:
        page.emulate_media(media="screen")
        tap(page, f"print-{what}")
        page.emulate_media(media="print")
        expect(page.get_by_test_id(other)).to_be_hidden()
        expect(page.get_by_role("button", name="Print")).to_have_count(0)
        expect(page.get_by_text("Winter Cup")).to_be_visible()
        shot(page, f"club-print-{what}", full_page=True)


def start_tournament(page, name, names):
    tap(page, "tab-tournaments")
    tap(page, "new-tournament")
    page.get_by_test_id("tournament-name").fill(name)
    club.add_names(page, names)
    tap(page, "start-tournament")
    expect(page.get_by_test_id("turn")).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_pair_returns_another_comes_late_and_the_big_screen_keeps_to_its_tournament(
    exported_site, visit, lang
):
    page = club.start_club(visit(exported_site, "/clubs", lang=lang, size=SMALL_PHONE))
    start_tournament(page, "Spring", [f"{pair}{seat}" for pair in "ABCD" for seat in "12"])
    for left in (1, 2):
        page.get_by_test_id("entrant").get_by_role("button", name="A1").click()
        tap(page, "withdraw")
        expect(tables(page, "waiting")).to_have_count(left)

    spring = page.url
    start_tournament(page, "Summer", ["E1", "E2", "F1", "F2"])
    page.goto(spring)
    tap(page, "late-entry")
    for place, name in enumerate(["E1", "A2"]):
        page.get_by_test_id("player").nth(place).select_option(name)
    tap(page, "enter-late")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("A2")
    check(page, f"late-entry-{lang}")
    page.get_by_test_id("player").last.select_option("")
    club.add_names(page, ["Newcomer"])
    tap(page, "enter-late")
    expect(page.get_by_test_id("entrant")).to_have_count(5)
    check(page, f"tournament-{lang}")
    tap(page, "big-screen")
    expect(page.get_by_role("heading", level=1)).to_have_text("Spring")


def test_equal_records_share_a_place_and_the_first_tick_moves_no_name(host, visit):
    page = visit(host, "/clubs", size=SMALL_PHONE)
    club.choose_sheet(page, b"Date,Ana,Ben,Cho,Dan,Eve\n2026-04-02,12,12,20,30,40")
    tap(page, "show-matches")
    tap(page, "confirm-import")
    expect(page.get_by_test_id("standing").locator("td:first-child")).to_have_text(["1", "1", "3", "4", "5"])
    tap(page, "tab-tonight")
    top = "(chip) => chip.getBoundingClientRect().top + scrollY"
    before = club.chip(page, "Eve").evaluate(top)
    club.chip(page, "Ana").click()
    expect(club.chip(page, "Ana")).to_have_attribute("aria-pressed", "true")
    assert club.chip(page, "Eve").evaluate(top) == before


@pytest.mark.journey
def test_without_a_server_a_tables_code_fills_in_the_names(exported_site, visit):
    page = club.start_club(visit(exported_site, "/clubs"), "Thursdays")
    club.add_names(page, ["Ana", "Ben", "Cho", "Dan", "Eve"])
    tap(page, "seat")
    expect(page.get_by_test_id("sitting-out")).to_be_visible()
    teams = club.sides_at(tables(page))
    tap(page, "table-code")
    expect(page.get_by_role("dialog")).to_contain_text("no server")

    guest = visit(exported_site, club.route_in_code(page))
    guest.locator("form [type=submit]").click()
    expect(score_pad.team(guest, 1)).to_contain_text(teams[1].split(" & ")[0])

    club.final_score(page, tables(page), 1020, 780)
    tap(page, "tab-standings")
    expect(page.get_by_test_id("backup-offer")).to_be_visible()
