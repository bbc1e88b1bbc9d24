"""Rounds and matches from start to finish."""

import json

import pytest
from playwright.sync_api import expect

from hanpan.core.game import DEALER
from hanpan.tichu.rules.actions import CallTichu, Collect
from hanpan.tichu.rules.notation import cards
from tests.browser.checks import PHONE_SIDEWAYS, SMALL_PHONE, THINKING, check_screen
from tests.browser.fingers import double_tap
from tests.browser.in_browser import start_quick_game
from tests.browser.tichu_taps import NEXT_STEP, take_turn

# Three hands are each played in one or two goes.
RUNS = [
    cards("dog dragon phoenix 2r 3r 4r 5r 6r 7r 8r 9r Tr Jr Kr"),
    cards("mahjong 2g 3b 4g 5g 6g 7g 8g 9g Tg Jg Qg Kg Ag"),
    cards("2b 3g 4b 5b 6b 7b 8b 9b Tb Jb Qb Kb Ab Ar"),
    cards("2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As Qr"),
]
BEN_GOES_OUT = [(1, CallTichu()), (1, " ".join(RUNS[1]))]


def taken_after(*passers):
    return [*((seat, "pass") for seat in passers), (DEALER, Collect())]


ONE_CARD_FROM_THE_END = [
    *BEN_GOES_OUT,
    *taken_after(2, 3, 0),
    (2, " ".join(RUNS[2][:13])),
    *taken_after(3, 0),
    (2, "Ar"),
    (3, " ".join(RUNS[3][:13])),
    *taken_after(0),
]


def test_a_score_outlasts_a_reload_and_a_double_tap_on_continue_leaves_grand_tichu_open(tichu):
    table = tichu("play", ONE_CARD_FROM_THE_END, hands=RUNS)
    table.other_moves(3, "Qr")
    expect(table["itemised"]).to_be_visible()
    table.page.reload()
    expect(table["tichu-table"]).to_have_attribute("data-phase", "grand")
    double_tap(table["continue"])
    assert (
        table.page.evaluate("document.elementFromPoint(finger.last.x, finger.last.y).dataset.testid")
        == "no-grand"
    )
    table.page.reload()
    table["grand"].tap()
    table["confirm-call"].tap()
    assert (
        table.seen_by_others(lambda view: view["phase"] == "grand" and 0 not in view["waiting"])["calls"][0]
        == 200
    )


def test_a_call_warns_when_somebody_is_out(tichu):
    table = tichu("play", BEN_GOES_OUT, hands=RUNS, size=SMALL_PHONE)
    check_screen(table.page, "tichu-long-straight", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])
    table["tichu"].tap()
    expect(table["call-warning"]).to_have_text("Ben is already out, so this call cannot succeed.")


def test_the_last_trick_stays_up_then_the_score_is_itemised_and_the_selection_clears(tichu):
    table = tichu("play", ONE_CARD_FROM_THE_END, hands=RUNS, settings={"pace": "human"})
    table.pick(" ".join(RUNS[0]))
    table.other_moves(3, "Qr")
    table.expect_glimpse("top", "Q")
    expect(table["itemised"].get_by_role("row")).to_have_text(
        [
            "Ben went out first Us Them",
            "Points in tricks 25 50",
            "Cards left with you 25",
            "Tricks lost by you 0",
            "Ben made Tichu 100",
            "Round 1 +25 +175",
            "Total 25 175",
        ],
        use_inner_text=True,
    )
    check_screen(table.page, "tichu-round")
    table["continue"].tap()
    expect(table["no-grand"]).to_be_visible()
    table.expect_selected("")


def test_a_player_who_is_out_is_told_so_and_sees_their_points(tichu):
    hands = [RUNS[1], RUNS[2], RUNS[3], RUNS[0]]
    script = [(0, CallTichu()), (0, " ".join(RUNS[1])), *taken_after(1, 2, 3)]
    table = tichu("play", script, hands=hands, lang="ko")
    expect(table.page.get_by_role("toolbar", name="내 카드")).to_have_text("1등")
    expect(table.page.get_by_text("25점", exact=True)).to_be_visible()
    check_screen(table.page, "tichu-out-ko", sizes=[SMALL_PHONE, PHONE_SIDEWAYS])


@pytest.mark.journey
def test_a_match_against_bots_from_home_to_the_rematch(visit, host):
    page = visit(host, size=SMALL_PHONE)
    page.set_default_timeout(THINKING)
    button = page.get_by_test_id
    start_quick_game(page, "tichu", target=150)
    expect(button("no-grand")).to_be_visible()
    first_table = page.url

    button("menu").tap()
    button("leave").tap()
    page.get_by_role("link", name="Back to Tichu").tap()
    expect(button("no-grand")).to_be_visible()
    while (step := page.wait_for_function(NEXT_STEP).json_value()) != "final":
        take_turn(page, step)

    scores = [int(each.replace("−", "-")) for each in button("final").locator("b").inner_text().split(":")]
    assert max(scores) >= 150
    expect(page.get_by_role("dialog")).to_contain_text("You won" if scores[0] > scores[1] else "They won")
    check_screen(page, "tichu-final")
    with page.expect_download() as record:
        button("record").tap()
    assert json.loads(record.value.path().read_text("utf-8").splitlines()[0])["game"] == "tichu"
    button("rematch").tap()
    expect(button("no-grand")).to_be_visible()
    assert page.url != first_table
