"""A club plays one of its tables online."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.core.words import say
from tests.browser import club_pages as club
from tests.browser import parade_table, tichu_taps
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap
from tests.browser.gathering import outcome, table_id
from tests.browser.returning import is_kept, let_in

ENDS = [SMALL_PHONE, DESKTOP]


def seat_tonight(page, names, game):
    club.add_names(club.start_club(page), names)
    page.get_by_role("button", name=game, exact=True).click()
    club.tap(page, "seat")
    expect(club.tables(page)).to_have_count(1)


def teams_on(page):
    return [re.findall(r"\w+", side) for side in club.sides_at(club.tables(page))]


def play_out(phones, taps):
    """The deal decides who begins, so no phone is waited for."""
    playing = [*phones]
    while playing:
        phone = playing.pop(0)
        if (step := phone.evaluate(taps.NEXT_STEP)) not in (None, "final"):
            taps.take_turn(phone, step)
        if step != "final":
            playing.append(phone)


@pytest.mark.parametrize("lang", ["ko", pytest.param("en", marks=pytest.mark.slow)])
def test_two_members_play_their_table_online_and_the_club_has_one_result(server, visit, lang):
    organiser = visit(server.url, "/clubs", lang=lang)
    seat_tonight(organiser, ["민수", "지민"], say(lang, "ui-parade"))
    names = club.sides_at(club.tables(organiser))
    check_screen(organiser, f"club-online-tonight-{lang}", scrolls=True, sizes=ENDS)
    double_tap(organiser.get_by_test_id("play-online"))
    id = table_id(organiser)
    expect(organiser.get_by_test_id("i-am-0")).to_have_text(names[0])
    check_screen(organiser, f"club-online-who-{lang}", scrolls=True, sizes=ENDS)
    club.tap(organiser, "i-am-0")
    expect(organiser.get_by_test_id("waiting")).to_contain_text(names[1])
    organiser.go_back()

    member = visit(server.url, club.link(organiser, "members"), lang=lang)
    club.tap(member, "tab-tonight")
    club.tap(member, "play-online")
    assert table_id(member) == id
    expect(member.get_by_test_id("i-am-0")).to_be_disabled()
    club.tap(member, "i-am-1")
    club.tap(organiser, "tab-tonight")
    club.tap(organiser, "play-online")
    club.tap(organiser, "start")

    play_out([organiser, member], parade_table)
    points = parade_table.final_points(member)
    check_screen(member, f"club-online-result-{lang}", sizes=ENDS)
    club.tap(member, "to-club")
    club.tap(member, "tab-tonight")
    ended = club.tables(member, "ended")
    expect(ended.locator(".side")).to_contain_text([str(each) for each in points])
    assert club.sides_at(ended) == names
    club.go(member, f"{member.url.partition('#')[2].rpartition('/')[0]}/add")
    expect(member.get_by_text("민수")).to_have_count(0)


@pytest.mark.slow
def test_four_members_finish_a_tichu_match_at_a_tunnels_next_address(share, visit, visit_site):
    shared = share()
    organiser = visit_site(shared.site, "/clubs", lang="ko")
    club.add_names(club.start_club(organiser), club.FOURTEEN[:4])
    club.tap(organiser, "tab-settings")
    club.tap(organiser, "edit-about")
    organiser.get_by_test_id("fixed_rounds").fill("1")
    club.tap(organiser, "save-about")
    members = club.link(organiser, "members")
    club.tap(organiser, "tab-tonight")
    club.tap(organiser, "seat")
    teams = teams_on(organiser)
    phones = [organiser, *(visit_site(shared.site, members, lang=lang) for lang in ("en", "ko", "en"))]
    for seat, phone in enumerate(phones):
        club.tap(phone, "tab-tonight")
        club.tap(phone, "play-online")
        assert phone.get_by_test_id(f"i-am-{seat}").inner_text() == teams[seat % 2][seat // 2]
        club.tap(phone, f"i-am-{seat}")
        expect(phone.get_by_test_id(f"i-am-{seat}")).to_have_count(0)
        check_screen(phone, f"club-online-lobby-{seat}", scrolls=True, sizes=ENDS)
    id = table_id(organiser)
    club.tap(organiser, "start")
    for phone in phones:
        expect(phone.get_by_test_id("no-grand")).to_be_visible()
        is_kept(phone)

    site = shared.restart().site
    laptop = visit(shared.server.url, "/guests", secure=True, service_workers="block", size=DESKTOP)
    names = [name for pair in zip(*teams, strict=True) for name in pair]
    for phone, name in zip(phones, names, strict=True):
        phone.goto(site.url)
        let_in(laptop, phone, name)
        club.tap(phone, "come-back")
        expect(phone.get_by_test_id("play-tichu")).to_be_visible()
        check_screen(phone, f"club-online-home-{phones.index(phone)}", scrolls=True, sizes=ENDS)
    for phone in phones:
        club.go(phone, f"/t/{id}")
    play_out(phones, tichu_taps)

    totals = [str(total).replace("-", "\N{MINUS SIGN}") for total in outcome(shared.server, id).totals]
    for phone in phones[:2]:
        check_screen(phone, f"club-online-final-{phones.index(phone)}", sizes=ENDS)
        club.tap(phone, "to-club")
        club.tap(phone, "tab-tonight")
        expect(club.tables(phone, "ended").locator(".side")).to_contain_text(totals)
        assert teams_on(phone) == teams
        check_screen(phone, f"club-online-ended-{phones.index(phone)}", scrolls=True, sizes=ENDS)


def test_the_static_site_says_that_it_cannot(exported_site, visit):
    page = visit(exported_site, "/clubs")
    seat_tonight(page, club.FOURTEEN[:4], "Tichu")
    expect(page.get_by_test_id("no-online")).to_contain_text("has no server")
    expect(page.get_by_test_id("play-online")).to_have_count(0)
