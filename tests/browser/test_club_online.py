"""A club plays one of its tables online."""

import pytest
from playwright.sync_api import expect

from hanpan.core.words import say
from tests.browser import club_pages as club
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap
from tests.browser.gathering import table_id
from tests.browser.parade_table import NEXT_STEP, final_points, take_turn

ENDS = [SMALL_PHONE, DESKTOP]


def seat_tonight(page, names, game):
    club.add_names(club.start_club(page), names)
    page.get_by_role("button", name=game, exact=True).click()
    club.tap(page, "seat")
    expect(club.tables(page)).to_have_count(1)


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

    playing = [organiser, member]
    while playing:
        page = playing.pop(0)
        if (step := page.wait_for_function(NEXT_STEP).json_value()) != "final":
            take_turn(page, step)
            playing.append(page)
    points = final_points(member)
    check_screen(member, f"club-online-result-{lang}", sizes=ENDS)
    club.tap(member, "to-club")
    club.tap(member, "tab-tonight")
    ended = club.tables(member, "ended")
    expect(ended.locator(".side")).to_contain_text([str(each) for each in points])
    assert club.sides_at(ended) == names
    club.go(member, f"{member.url.partition('#')[2].rpartition('/')[0]}/add")
    expect(member.get_by_text("민수")).to_have_count(0)


def test_the_static_site_says_that_it_cannot(exported_site, visit):
    page = visit(exported_site, "/clubs")
    seat_tonight(page, club.FOURTEEN[:4], "Tichu")
    expect(page.get_by_test_id("no-online")).to_contain_text("has no server")
    expect(page.get_by_test_id("play-online")).to_have_count(0)
