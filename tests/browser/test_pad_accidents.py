"""Second taps, Undo, reloads and awkward files on a score pad."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap, tap_quickly
from tests.browser.score_pad import button, dialog, expect_totals

SAMPLES = Path(__file__).parents[2] / "web" / "src" / "features" / "pad" / "samples"


@pytest.fixture
def open_pad(visit, exported_site):
    return lambda route="tichu", **options: visit(exported_site, f"/pad/{route}", size=SMALL_PHONE, **options)


def test_undo_names_the_last_thing_done_and_a_toast_undoes_its_own(open_pad):
    page = pad.start(open_pad())
    pad.choose_points(page, 0, 60)
    double_tap(page.get_by_role("button", name="Save"))
    expect_totals(page, 60, 40)
    expect(dialog(page)).to_have_count(0)
    pad.enter(page, 30)
    ben = page.locator(".board").get_by_role("button", name="Ben")
    tap_quickly(ben, ben)
    expect(ben).to_contain_text("Grand")

    page.reload()
    expect(pad.undo(page)).to_have_text("Undo: Ben\u2019s call")
    check_screen(page, "pad-undo", sizes=[PHONE_SIDEWAYS])
    for _ in range(2):
        pad.undo(page).tap()
    expect(ben).to_have_attribute("aria-pressed", "false")
    expect_totals(page, 90, 110)
    button(page, "Undo: Round 2").tap()
    expect_totals(page, 60, 40)
    button(page, "Redo: Round 2").tap()

    page.clock.install()  # the toast stays, however slow the machine is
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    pad.open_round(page, 1)
    button(page, "Delete").tap()
    button(pad.team(page, 0), "Double win").tap()
    button(page.get_by_role("status"), "Undo").tap()
    expect_totals(page, 290, 110)


def test_counted_cards_outlast_a_reload_and_a_closed_sheet(open_pad):
    page = pad.start(open_pad())
    button(pad.team(page, 0), "Points").click()
    button(page, "Count cards").click()
    dialog(page).locator(".cards button").nth(12).click()  # the Dragon
    page.reload()
    expect(button(page, "Done 25 : 75")).to_be_visible()
    for _ in range(2):
        button(page, "Close").click()
    button(pad.team(page, 0), "Points").click()
    button(page, "Count cards").click()
    button(page, "Done 25 : 75").click()
    pad.save(page)
    expect_totals(page, 25, 75)
    button(pad.team(page, 0), "Points").click()
    button(page, "Count cards").click()
    expect(button(page, "Done 0 : 100")).to_be_visible()


def test_a_parade_game_that_is_being_edited_outlasts_a_reload(open_pad):
    page = pad.start(open_pad("parade"), ["Ana", "Ben", "Cho", "Dan", "Eun", "Fay"], parade=True)
    button(page, "Tap in the cards").click()
    for seat, colour in enumerate("rbgykp"):
        pad.give(page, seat, f"{colour}1 {colour}2")
    pad.save(page)
    check_screen(page, "pad-parade-six", sizes=[PHONE_SIDEWAYS])
    page.get_by_role("button", name="Edit Game 1").click()
    pad.give(page, 1, "k4")
    page.reload()
    expect(page.locator("[data-card=k4]")).to_contain_text("Ben")
    pad.save(page)
    expect_totals(page, 2, 2, 2, 2, 2, 6)


def test_a_double_tap_bins_one_match_and_an_export_holds_every_game(open_pad):
    page = open_pad("tichu/history")
    pad.import_file(page, (SAMPLES / "export-1.json").read_bytes())
    bins = page.get_by_role("button", name="Delete")
    expect(bins).to_have_count(2)
    double_tap(bins.first)
    expect(bins).to_have_count(1)
    page.reload()
    page.get_by_text("Bin (1)").click()
    check_screen(page, "pad-bin", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    button(page, "Restore").click()
    games = [match["game"] for match in json.loads(pad.downloaded(page, "Export JSON"))["matches"]]
    assert games == ["tichu", "tichu", "parade", "parade"]


def test_an_import_asks_what_the_file_leaves_unclear(open_pad):
    page = open_pad("tichu/history")
    text = (SAMPLES / "export-1-tichu.csv").read_text("utf-8-sig").replace("민수,지민", "Åsa,Änne")
    pad.import_file(page, f"{text}Total,,,350\n".encode("cp1252"))
    pad.question(page).get_by_role("button", name="Åsa, Änne").click()
    expect(pad.question(page)).to_contain_text("Row 6")
    check_screen(page, "pad-import", scrolls=True, sizes=[SMALL_PHONE])
    button(page, "Import the 2 whole matches").click()
    expect(page.get_by_role("link", name="Åsa & Änne")).to_contain_text("350")

    pad.import_file(page, text.replace("-25,125", "0,100").encode())
    button(page, "Use the file\u2019s instead").click()
    expect(page.get_by_role("link", name="Åsa & Änne")).to_contain_text("375")


def test_somebody_who_takes_over_a_seat_is_not_given_its_calls(open_pad):
    page = pad.start(open_pad(), ["Sam", "Cho", "Ben", "Dan"])
    pad.call(page, "Sam")
    pad.enter(page, 50, first="Sam")
    button(page, "Settings").click()
    page.get_by_label("Name of A1").fill("Zoe")
    expect(button(page, "Takes over")).to_have_attribute("aria-pressed", "true")
    check_screen(page, "pad-takeover", scrolls=True, sizes=[SMALL_PHONE])
    pad.save(page)
    expect(button(page, "Zoe Call")).to_be_visible()
    expect(page.get_by_role("button", name="Edit Round 1")).to_contain_text("Sam: Tichu made")
