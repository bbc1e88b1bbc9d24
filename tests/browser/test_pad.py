"""The score pads by themselves, on the exported site: a plain file server, under a sub-path."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.fingers import double_tap
from tests.browser.score_pad import button, dialog, expect_totals

SAMPLES = Path(__file__).parents[2] / "web" / "src" / "features" / "pad" / "samples"
SIZES = [SMALL_PHONE, DESKTOP]


@pytest.fixture
def open_pad(visit, exported_site):
    return lambda route="tichu", **options: visit(exported_site, f"/pad/{route}", size=SMALL_PHONE, **options)


def test_a_tichu_match(open_pad):
    page = pad.start(open_pad(), target=250)
    expect(page.get_by_role("link", name="Referee")).to_be_visible()
    expect(button(page, "Invite")).to_have_count(0)

    button(pad.team(page, 1), "Points").tap()
    button(dialog(page), "35").tap()
    page.get_by_role("button", name="Save +65 : +35").tap()
    expect_totals(page, 65, 35)

    pad.call(page, "Ben", taps=2)
    page.reload()
    expect(button(page, "Ben Grand")).to_be_visible()
    double_tap(button(pad.team(page, 0), "Double win"))
    expect_totals(page, 265, -165)
    expect(page.get_by_test_id("announcement")).to_have_text("Ana & Cho won!")
    pad.undo(page).tap()
    expect_totals(page, 65, 35)

    button(pad.team(page, 1), "Double win").tap()
    pad.save(page)
    expect(page.get_by_role("alert")).to_contain_text("say who went out first")
    button(dialog(page), "Ana").tap()
    expect(page.get_by_role("alert")).to_contain_text("on the winning team")
    button(dialog(page), "Dan").tap()
    check_screen(page, "pad-round", scrolls=True, sizes=[SMALL_PHONE])
    pad.save(page)
    expect_totals(page, 65, 35)

    pad.open_round(page, 1)
    button(dialog(page), "50").tap()
    pad.save(page)
    button(pad.team(page, 0), "Double win").tap()
    button(page, "Raise the target").tap()
    page.get_by_label("Target score").fill("2,000")
    pad.save(page)
    expect(page.get_by_test_id("announcement")).to_have_text("Round 4 · first to 2,000")
    pad.open_round(page, 3)
    button(page, "Delete").tap()
    pad.enter(page, 50)
    button(page, "Settings").tap()
    page.get_by_label("Target score").fill("100")
    pad.save(page)
    expect(page.get_by_test_id("announcement")).to_have_text("A tie: play one more round")
    page.get_by_test_id("language").tap()
    check_screen(page, "pad-tichu", scrolls=True, sizes=SIZES)

    page.goto(page.url.partition("#")[0])
    page.get_by_role("link", name="티츄 점수판 이어서 쓰기").tap()
    expect_totals(page, 100, 100)


def test_0_to_100_is_saved_and_0_to_0_is_refused_with_the_reason(open_pad):
    page = pad.start(open_pad())
    pad.enter(page, 0)
    expect_totals(page, 0, 100)
    button(pad.team(page, 0), "Points").click()
    for team in ("Ana & Cho", "Ben & Dan"):
        dialog(page).get_by_role("textbox", name=team).fill("0")
    pad.save(page)
    expect(page.get_by_role("alert")).to_contain_text("add up to 0. They must make 100")
    button(page, "Close").click()
    expect_totals(page, 0, 100)


def test_deleting_a_round_in_which_both_partners_called_leaves_every_figure_as_before(open_pad):
    def figures():
        pad.open_history(page)
        text = page.locator("main").inner_text()
        page.go_back()
        return text

    page = pad.start(open_pad())
    pad.call(page, "Dan")
    pad.enter(page, 40, first="Dan")
    before = figures()
    pad.call(page, "Ana")
    pad.call(page, "Cho", taps=2)
    pad.enter(page, 55, first="Cho")
    expect_totals(page, 195, 205)
    assert figures() != before
    pad.open_round(page, 2)
    button(page, "Delete").click()
    expect_totals(page, 40, 160)
    assert figures() == before


def test_deleting_the_only_round_gives_0_to_0_and_a_round_can_be_added(open_pad):
    page = pad.start(open_pad(), names=[])
    pad.enter(page, 70)
    pad.open_round(page, 1)
    button(page, "Delete").click()
    expect_totals(page, 0, 0)
    pad.enter(page, -25)
    expect_totals(page, -25, 125)


def test_counting_the_cards_with_the_last_players_hand_and_tricks(open_pad):
    page = pad.start(open_pad())
    button(pad.team(page, 0), "Points").click()
    button(page, "Count cards").click()
    cards = dialog(page).locator(".cards button")
    for pile, card in enumerate([12, 8, 0]):  # the Dragon, a King, a 5
        dialog(page).locator(".piles button").nth(pile).click()
        cards.nth(card).click()
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("alert")).to_contain_text("who was left with cards")
    button(page.get_by_role("group", name="Who was left"), "Ben").click()
    button(page.get_by_role("group", name="Who went out first"), "Dan").click()
    check_screen(page, "pad-count", scrolls=True, sizes=[SMALL_PHONE])
    page.get_by_role("button", name="Done").click()
    pad.save(page)
    expect_totals(page, 35, 65)


def test_parade_14_points_from_7_cards_rank_before_14_from_9(open_pad):
    page = pad.start(open_pad("parade"), ["Ana", "Ben", "Cho"], parade=True)
    button(page, "Tap in the cards").click()
    pad.give(page, 0, "r0 r1 r2 r3 r4 r5 r6 r7 k6 g9")
    pad.save(page)
    expect(page.get_by_text("Ben has fewer than two cards")).to_be_visible()
    pad.give(page, 1, "b0 b1 b2 b3 b4 b5 k8")
    page.reload()
    pad.give(page, 2, "k1 k2 g9 r10 b10")  # g9 changes hands: a card has one owner
    check_screen(page, "pad-grid")
    pad.save(page)

    expect(page.get_by_test_id("ranking").locator("li")).to_have_text(
        ["1st Ben 7 cards 14", "2nd Ana 9 cards 14", "3rd Cho 5 cards 23"]
    )
    expect(page.get_by_test_id("announcement")).to_have_text(
        "Ben wins! Equal points, but fewer cards: 7 to 9."
    )
    expect(page.get_by_role("rowheader")).to_have_text(["Ben", "Ana", "Cho"])
    expect(page.locator("td.majority b")).to_have_text(["6", "8", "2", "1"])
    check_screen(page, "pad-parade", scrolls=True, sizes=SIZES)


def test_parades_two_player_rule_and_editing_a_game(open_pad):
    page = pad.start(open_pad("parade"), ["Ana", "Ben"], parade=True)
    button(page, "Tap in the cards").click()
    pad.give(page, 0, "r9 r8")
    pad.give(page, 1, "r1 b3")
    pad.save(page)
    expect_totals(page, 4, 17)
    button(page, "Settings").click()
    page.get_by_role("switch").click()
    pad.save(page)
    expect_totals(page, 2, 2)
    expect(page.get_by_test_id("announcement")).to_have_text("Ana and Ben share first place!")

    page.get_by_role("button", name="Edit Game 1").click()
    pad.give(page, 1, "k4")
    pad.save(page)
    expect_totals(page, 2, 3)
    page.get_by_role("button", name="Edit Game 1").click()
    button(page, "Delete").click()
    expect_totals(page, 0, 0)
    pad.undo(page).click()
    expect_totals(page, 2, 3)


def test_names_stay_text_and_a_match_moves_to_another_phone(open_pad):
    names = ["=1+1", "<b>", "똠방각하", "민수"]
    page = pad.start(open_pad(), names, target=100)
    pad.call(page, "<b>")
    pad.enter(page, 60, first="<b>")
    expect(page.get_by_test_id("announcement")).to_have_text("=1+1 & <b> won!")

    page.evaluate("""() => {
        const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText;
        window.painted = [];
        pen.fillText = function (text, ...where) { painted.push(text); fillText.call(this, text, ...where); };
        document.addEventListener('copy', () => (window.copied = document.activeElement.value));
    }""")
    button(page, "Result").click()
    assert Image.open(io.BytesIO(pad.downloaded(page, "Picture"))).width == 1080
    assert {"=1+1 & <b>", "160", "똠방각하 & 민수", "40"} <= set(page.evaluate("painted"))
    button(page, "Text").click()
    assert "1. =1+1 & <b>: 160\n2. 똠방각하 & 민수: 40" in page.evaluate("copied")
    csv, exported = pad.downloaded(page, "Export CSV"), pad.downloaded(page, "Export JSON")
    assert ",'=1+1,<b>,똠방각하,민수," in csv.decode()
    assert json.loads(exported)["matches"][0]["players"] == ["=1+1", "똠방각하", "<b>", "민수"]

    other = open_pad("tichu/history")
    through_excel = ("우리 모임\r\n\r\n" + csv.decode("utf-8-sig").replace(",", ";")).encode("cp949")
    pad.import_file(other, through_excel.replace(b";60;", b";65;"))
    expect(other.get_by_role("alert")).to_contain_text("Row 4: The two teams' card points add up to 105.")
    pad.import_file(other, through_excel)
    expect(other.get_by_text("Imported 1 match.")).to_be_visible()
    pad.import_file(other, exported, "pad.json")
    expect(other.get_by_text("New matches: 0. Already here: 1.")).to_be_visible()
    assert pad.downloaded(other, "Export JSON") == exported
    expect(other.get_by_role("table", name="Pairs").locator("tbody :is(th, b)")).to_have_text(
        ["=1+1 & <b>", "1/1", "100%", "0%", "똠방각하 & 민수", "0/1", "0%", "0%"]
    )
    check_screen(other, "pad-history", scrolls=True, sizes=SIZES)

    other.get_by_role("link", name="Back").click()
    button(other, "민수").click()
    expect(other.get_by_label("Name of A1")).to_have_value("민수")
    check_screen(other, "pad-start", scrolls=True, sizes=[SMALL_PHONE])


def test_a_stored_pad_goes_on_in_two_tabs_with_the_network_cut(open_pad, console):
    console.allow_lost_connection()
    page = open_pad()
    sample = (SAMPLES / "pad-1.json").read_text("utf-8")
    id = json.loads(sample)["data"]["id"]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"hanpan.pad.{id}", sample])
    page.goto(f"{page.url}/{id}")
    tab = page.context.new_page()
    tab.goto(page.url)
    expect_totals(tab, 175, 25)
    page.wait_for_load_state("networkidle")

    page.context.set_offline(True)
    pad.enter(page, 50, first="B2")
    expect_totals(tab, 225, 275)
    pad.enter(tab, 10)
    expect_totals(page, 235, 365)
    pad.open_history(page)
    page.go_back()
    page.context.set_offline(False)
    page.reload()
    expect_totals(page, 235, 365)


def test_a_pad_says_when_the_browser_will_not_keep_it(open_pad):
    refuse = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
    page = pad.start(open_pad(before_load=lambda page: page.add_init_script(refuse)), names=[])
    pad.enter(page, 30)
    expect_totals(page, 30, 70)
    expect(page.get_by_role("alert")).to_contain_text("not saving the pad")
