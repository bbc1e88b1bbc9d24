"""From an owner's form, through the printed card, to a guest who learns, scores and plays by its rules."""

import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from hanpan.tichu import TICHU
from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, THINKING, assert_fits, check_screen, shot
from tests.browser.learner import tap
from tests.browser.sheets import SAMPLE, assert_within_margins, codes_in, print_sheet
from tests.browser.tichu_table import holding
from tests.support.play import random_moves
from tests.support.server import new_token

NAME = "<b>달빛</b> & Co"
OWN_RULE = "**Losers** tidy up <script>"


def option(page, name):
    return page.locator(f"[data-option={name}]")


def fill_in_the_card(owner):
    tap(owner, "table-card")
    owner.get_by_test_id("cafe-name").fill(NAME)
    owner.get_by_test_id("cafe-greeting").fill("Ring if you need us.")
    tap(owner, "house-tichu")
    owner.get_by_test_id("fixed_rounds").fill("2")
    for switch in ("grand_tichu", "one_call_per_team"):
        option(owner, switch).get_by_role("switch").tap()
    pad.button(option(owner, "double_win_points"), "100").tap()
    owner.get_by_test_id("tichu-rules").fill(OWN_RULE)
    owner.get_by_test_id("tichu-notes").fill("The box is on shelf 3.")


def guide_steps(page):
    """Each step's text by its id, from paging through the guide."""
    guide, steps = page.get_by_test_id("table-guide"), {}
    while (step := guide.get_attribute("data-step")) not in steps:
        steps[step] = guide.inner_text()
        if step == "house-rules" or guide.get_by_test_id("house-mark").count():
            assert_fits(page)
            shot(page, f"house-guide-{step}")
        page.keyboard.press("ArrowRight")
    return steps


def test_from_the_owners_form_to_a_guests_guide_pad_and_game(visit, exported_site):
    owner = visit(exported_site, "/cafe")
    fill_in_the_card(owner)
    expect(owner.get_by_test_id("welcome")).to_contain_text("One call a team · 2 rounds · No Grand Tichu")
    check_screen(owner, "house-form", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    picture, text = print_sheet(owner, "house-card")
    (link,) = set(codes_in(picture))
    assert text.count("Ringifyouneedus.") == 2

    guest = visit(link, link.split("#")[1])
    for words in (NAME, "Ring if you need us.", OWN_RULE):
        expect(guest.get_by_test_id("welcome")).to_contain_text(words)
    check_screen(guest, "house-home", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])

    guest.get_by_test_id("cafe-tichu").get_by_test_id("guide").tap()
    steps = guide_steps(guest)
    assert OWN_RULE in steps["house-rules"]
    assert "ahead after round 2 wins" in steps["target"]
    assert "Once your partner has called, you may not." in steps["tichu"]
    assert "Deal 14 cards each" in steps["deal-six"]
    assert not {"deal-eight", "grand"} & set(steps)
    assert re.search(
        r"(?s)100\s+Double win.*double win: 100 points.*The book: a double win scores 200",
        steps["double-win"],
    )

    tap(guest, "to-help", "next", "to-pad")
    pad.start(guest)
    expect(guest.get_by_test_id("announcement")).to_have_text("Round 1 of 2")
    pad.button(pad.team(guest, 0), "Double win").click()
    pad.expect_totals(guest, 100, 0)
    pad.call(guest, "Ben")
    pad.call(guest, "Dan")
    expect(guest.get_by_text("one call a team.")).to_be_visible()
    pad.call(guest, "Ben")
    expect(guest.locator(".board [aria-pressed=true]")).to_have_count(0)
    pad.enter(guest, 0)
    expect(guest.get_by_test_id("announcement")).to_have_text("A draw!")
    check_screen(guest, "house-pad", scrolls=True, sizes=[SMALL_PHONE])

    guest.goto(link)
    guest.get_by_test_id("tichu").get_by_role("link", name="Referee").tap()
    pad.button(guest, "Score").tap()
    guest.get_by_label("Card points").select_option(label="Our double win")
    verdict = guest.get_by_test_id("verdict")
    expect(verdict).to_have_text("Your team scores 100, and theirs 0.", timeout=THINKING)
    for seat, call, said in [
        ("Me", "Grand", "without Grand Tichu"),
        ("Me", "Tichu", "say who went out first"),
        ("My partner", "Tichu", "one call a team"),
    ]:
        pad.button(guest.get_by_role("group", name=seat, exact=True), call).tap()
        expect(verdict).to_contain_text(said)

    guest.goto(link)
    guest.get_by_test_id("tichu").get_by_role("button", name="Play").tap()
    shot(guest, "house-play")
    tap(guest, "play-bots")
    expect(guest.locator("[data-card]")).to_have_count(14)
    tap(guest, "score")
    expect(pad.dialog(guest)).to_contain_text("0 of 2 rounds played")
    expect(guest.get_by_test_id("table-rules")).to_have_text(
        "One call a team · 2 rounds · No Grand Tichu · A double win scores 100"
    )


def test_the_rules_script_and_aid_follow_a_printed_card_until_the_guest_leaves(visit, exported_site):
    page = visit(exported_site, f"/at/{SAMPLE['code']}", lang="ko")
    expect(page.get_by_test_id("welcome")).to_contain_text(SAMPLE["profile"]["name"])
    shot(page, "house-home-ko", full_page=True)
    site = page.url.split("#")[0]

    page.goto(f"{site}#/rules/tichu")
    mark = page.locator("[data-entry=double-win]").get_by_test_id("house-mark")
    expect(mark).to_contain_text("원투는 100점이에요. 아래는 원래 규칙이에요.")
    expect(page.get_by_test_id("house-rules")).to_contain_text("카드 정리는 진 팀이 해요.")
    page.get_by_role("searchbox").fill("원투는 몇 점이에요?")
    expect(page.get_by_test_id("answer").first).to_contain_text("원투는 100점이에요.")
    shot(page, "house-rules-ko")

    page.goto(f"{site}#/learn/tichu/guide/6?step=deal-for-six")
    expect(page.get_by_test_id("table-guide")).to_contain_text("56장을 모두 나누면")

    page.goto(f"{site}#/learn/tichu/lesson/a-real-round")
    expect(page.locator(".toast")).to_contain_text("라지 티츄가 없어서")

    page.goto(f"{site}#/cafe/script/tichu")
    expect(page.get_by_test_id("notes")).to_contain_text("상자는 3번 선반")
    expect(page.locator("[data-entry=double-win]")).to_contain_text("카드를 세지 않고 100점을 받아요.")
    expect(page.locator("[data-entry=target]")).to_contain_text("4라운드가 끝났을 때")
    shot(page, "house-script-ko")

    page.goto(f"{site}#/cafe/aid/tichu")
    expect(page.get_by_test_id("sheet")).to_be_visible()
    assert "100대0" in print_sheet(page, "house-aid")[1]

    page.goto(f"{site}#/pad/parade")
    pad.button(page, "2").tap()
    expect(page.get_by_role("switch")).not_to_be_checked()

    page.goto(f"{site}#/at/{SAMPLE['code']}")
    tap(page, "leave-cafe")
    page.reload()
    expect(page.get_by_test_id("tichu")).to_be_visible()
    expect(page.get_by_test_id("welcome")).to_have_count(0)
    page.goto(f"{site}#/rules/tichu")
    expect(page.locator("[data-entry=double-win]")).to_be_visible()
    expect(page.get_by_test_id("house-mark")).to_have_count(0)


def test_without_grand_tichu_no_page_offers_it(visit, exported_site):
    page = visit(exported_site, f"/at/{SAMPLE['code']}")
    expect(page.get_by_test_id("welcome")).to_be_visible()
    page.evaluate("location.hash = '/rules/tichu?q=grand tichu'")
    for found in (page.get_by_test_id("glossary"), page.get_by_test_id("answer").first):
        expect(found.get_by_test_id("house-mark")).to_contain_text("There is no Grand Tichu")
    shot(page, "house-glossary")
    page.evaluate("location.hash = '/pad/tichu'")
    page.locator("form [type=submit]").tap()
    expect(page.get_by_text("Tap a name when that player calls Tichu. After")).to_be_visible()


def test_the_first_game_says_that_it_is_short_unless_the_cafe_sets_its_length(visit, server):
    page = visit(server.url, "/learn/tichu")
    expect(page.get_by_test_id("first-game")).to_have_text("Play a short first game against bots, to 300")
    page.evaluate("to => location.hash = to", f"/at/{SAMPLE['code']}")
    expect(page.get_by_test_id("welcome")).to_be_visible()
    page.evaluate("location.hash = '/learn/tichu'")
    expect(page.get_by_test_id("first-game")).to_have_text("Play a first game against bots")


def test_a_scanned_card_comes_before_an_older_form_and_prints_its_rules(visit, exported_site):
    page = visit(exported_site, "/cafe/card")
    name = page.get_by_test_id("cafe-name")
    name.fill("The old card")
    expect(page.get_by_test_id("printed-rules")).to_have_count(0)
    page.evaluate("to => location.hash = to", f"/at/{SAMPLE['code']}")
    expect(page.get_by_test_id("welcome")).to_contain_text(SAMPLE["profile"]["name"])
    page.evaluate("location.hash = '/cafe/card'")
    expect(name).to_have_value(SAMPLE["profile"]["name"])
    korean, english = (page.locator(f"section[lang={side}] dl") for side in ("ko", "en"))
    expect(english).to_contain_text("No Grand Tichu")
    expect(korean).to_contain_text("라지 티츄")
    expect(korean).to_contain_text("카드 정리는 진 팀이 해요.")
    shot(page, "house-scanned-card", full_page=True)
    tap(page, "own-form")
    expect(name).to_have_value("The old card")


def test_the_guide_for_three_says_that_it_does_not_play_to_the_cafes_target(visit, exported_site):
    page = visit(exported_site, "/cafe/card")
    tap(page, "house-tichu")
    pad.button(option(page, "target"), "500").tap()
    tap(page, "try")
    expect(page.get_by_test_id("cafe-tichu")).to_be_visible()
    page.evaluate("location.hash = '/learn/tichu/guide/3?step=score'")
    expect(page.get_by_test_id("table-guide")).to_contain_text("Three play nine rounds, and not to 500")


def test_a_drawn_match_is_won_by_nobody(visit, server):
    for seed in count():
        state = TICHU.start(fixed_rounds=1)
        moves = list(random_moves(TICHU, state, Random(seed), calls=False))
        if state.totals == (50, 50):
            break
    tokens = [new_token() for _ in range(4)]
    table = server.prepare("tichu", tokens, moves, options=state.options)
    page = visit(server.url, f"/t/{table}", before_load=holding(tokens[0]))
    expect(page.get_by_test_id("final")).to_have_text("50 : 50")
    expect(pad.dialog(page)).to_contain_text("A draw")
    shot(page, "house-draw")
    page.goto(f"{page.url.split('#')[0]}#/games")
    expect(page.get_by_text("Drawn")).to_be_visible()


def test_a_damaged_link_says_so_and_leads_on(visit, exported_site):
    page = visit(exported_site, f"/at/{SAMPLE['code'][:-9]}")
    expect(page.get_by_role("alert")).to_contain_text("Scan the card again")
    page.get_by_role("link", name="Go on with the book's rules").tap()
    expect(page.get_by_test_id("tichu")).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_fullest_card_scans_and_its_aid_fits_and_a_fuller_one_is_refused(visit, exported_site, lang):
    page = visit(exported_site, "/cafe/card", lang=lang)
    page.get_by_test_id("cafe-name").fill("The Very Long Table Board Game Café 2F")
    page.get_by_test_id("cafe-greeting").fill(("어서 오세요 " * 12)[:80])
    tap(page, "house-tichu")
    option(page, "one_call_per_team").get_by_role("switch").tap()
    page.get_by_test_id("tichu-rules").fill("정리는 진 팀이 " * 22)
    expect(page.get_by_test_id("profile-note")).to_contain_text(re.compile("too much text|너무 길어서"))
    expect(page.get_by_test_id("print")).to_be_disabled()
    expect(page.locator("[data-qr]")).to_have_count(0)

    page.get_by_test_id("tichu-rules").fill("정리는 진 팀이 " * 17)
    expect(page.get_by_test_id("profile-note")).to_contain_text(re.compile(r"(9\d|100)%"))
    page.get_by_role("switch", name=re.compile("Wi-Fi code|와이파이 QR")).tap()
    page.get_by_test_id("wifi-name").fill("Moon")
    page.get_by_test_id("wifi-password").fill("password")
    link = page.locator("[data-qr^=http]").first.get_attribute("data-qr")
    picture, _ = print_sheet(page, f"house-full-{lang}")
    assert codes_in(picture) == ["WIFI:T:WPA;S:Moon;P:password;;"] * 2 + [link] * 2

    page.goto(f"{page.url.split('#')[0]}#/cafe/aid/tichu")
    expect(page.get_by_test_id("printed-rules")).to_have_count(0)
    expect(page.get_by_test_id("sheet")).to_contain_text("정리는 진 팀이")
    assert_within_margins(print_sheet(page, f"house-full-aid-{lang}")[0])
