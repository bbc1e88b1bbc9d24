"""Friends finish their game, each in a browser of their own, whatever happens to phones and server."""

import pytest
from playwright.sync_api import expect

from tests.browser import parade_table, tichu_taps
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.gathering import choose
from tests.browser.party import Party


@pytest.fixture
def party(start_server, visit, console):
    console.allow_lost_connection()
    return lambda game, taps: Party(start_server(), visit, game, taps)


@pytest.mark.slow
def test_four_phones_finish_a_tichu_match(party):
    friends = party("tichu", tichu_taps)
    friends.host.get_by_test_id("target").fill("50")
    choose(friends.host, "Time for bombs", "0 s")
    friends.gather(4)
    state = friends.play_through_trouble(calm_moves=9)

    totals = [sum(points[team] for points in state.points) for team in (0, 1)]
    assert state.over
    for seat, phone in enumerate(friends.phones):
        score = f"{totals[seat % 2]} : {totals[1 - seat % 2]}".replace("-", "\N{MINUS SIGN}")
        expect(phone.get_by_test_id("final")).to_contain_text(score)
        assert_fits(phone)
    assert_accessible(friends.phones[1])


@pytest.mark.slow
def test_six_phones_finish_a_game_of_parade_and_meet_again(party):
    friends = party("parade", parade_table)
    choose(friends.host, "Players", "6")
    friends.gather(6)
    state = friends.play_through_trouble(calm_moves=2)

    for phone in friends.phones:
        assert [parade_table.final_points(phone)] == state.points
        assert_fits(phone)
    assert_accessible(friends.phones[1])
    for phone in friends.phones[:2]:
        phone.get_by_test_id("rematch").tap()
        expect(phone.locator("[data-kind=person]")).to_have_count(6)
    assert friends.phones[0].url == friends.phones[1].url
