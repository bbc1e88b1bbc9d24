"""The referee's harder cases, the wish at a table, and what an upload says of its file."""

import re

import pytest
from playwright.sync_api import expect

from hanpan.tichu import TICHU, Play
from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, SMALL_PHONE, THINKING, check_screen
from tests.browser.tichu_table import ScriptedTable
from tests.support.bsw import as_log
from tests.support.play import random_record

LANGS = pytest.mark.parametrize("lang", ["en", "ko"])


def tap(page, cards):
    for card in cards.split():
        page.locator(f"button[data-card='{card}']").tap()


def check_referee(page, name):
    check_screen(page, name, sizes=[SMALL_PHONE, PHONE_SIDEWAYS, DESKTOP])


@LANGS
def test_the_referee_asks_about_a_lone_phoenix_and_fits_a_phone_on_its_side(server, visit, lang):
    page = visit(server.url, "/referee/tichu", lang=lang, size=SMALL_PHONE)
    verdict = page.get_by_test_id("verdict")
    page.locator(".segments button").nth(2).tap()
    page.get_by_role("combobox").select_option("8")
    tap(page, "4r 4g 4b 4s 8r")
    page.get_by_test_id("place-top").tap()
    tap(page, "phoenix")
    expect(verdict).to_contain_text({"en": "the card under the Phoenix", "ko": "봉황 바로 밑의 카드"}[lang])
    page.get_by_role("combobox").last.select_option("5")
    expect(verdict).to_contain_text({"en": "Or throw a bomb", "ko": "폭탄을 대신 내도"}[lang])
    check_referee(page, f"referee-wish-{lang}")

    tap(page, "phoenix dog")
    expect(verdict).to_contain_text({"en": "must lead with the 8", "ko": "8을 꼭 넣어서"}[lang])
    tap(page, "dog phoenix")
    expect(page.get_by_role("combobox").last).to_have_value("")


@LANGS
def test_the_referee_scores_a_round_by_the_rules_of_the_pad_that_it_was_opened_from(server, visit, lang):
    page = visit(server.url, "/pad/tichu", lang=lang, size=SMALL_PHONE)
    page.locator("form summary").tap()
    page.locator("form details input.numeric").last.fill("100")
    page.locator("form [type=submit]").tap()
    page.locator("a[href*=referee]").tap()
    page.locator(".segments button").last.tap()
    page.get_by_test_id("round-score").get_by_role("button").nth(2).tap()
    for choice, place in zip(page.get_by_role("combobox").all(), (2, 0), strict=True):
        choice.select_option(index=place)
    page.reload()
    # Our double win, with my partner first: my Grand Tichu is lost.
    expect(page.get_by_test_id("verdict")).to_have_text(re.compile(r"[-−]100\D+0"))
    check_screen(page, f"referee-score-{lang}", scrolls=True)


@LANGS
def test_the_parade_referee_fits_a_phone_on_its_side(server, visit, lang):
    page = visit(server.url, "/referee/parade", lang=lang, size=SMALL_PHONE)
    tap(page, "k10 k9 k8 k7 k6 k5 k4 k2 k1 k0 k3")
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-tone", "plain")
    check_referee(page, f"referee-parade-{lang}")


def test_the_referee_rules_on_each_special_card(host, visit):
    page = visit(host, "/referee/tichu")
    verdict = page.get_by_test_id("verdict")
    for card, name in {"dog": "Dog", "phoenix": "Phoenix", "dragon": "Dragon", "mahjong": "Mah Jong"}.items():
        tap(page, card)
        expect(verdict).to_contain_text(name, timeout=THINKING)
        expect(verdict).to_have_attribute("data-tone", "yes")
        tap(page, card)


def test_the_cards_stay_when_the_question_changes(server, visit):
    page = visit(server.url, "/referee/tichu")
    verdict, questions = page.get_by_test_id("verdict"), page.locator(".segments button")
    tap(page, "9r 9g")
    questions.nth(1).tap()
    tap(page, "Kr Kg")
    expect(verdict).to_have_attribute("data-tone", "no")
    questions.nth(2).tap()
    page.get_by_test_id("wish").select_option("9")
    expect(verdict).to_contain_text("no legal play with a real 9")
    questions.nth(3).tap()
    questions.nth(0).tap()
    expect(verdict).to_have_text("Yes, you may lead the pair of 9s.")
    questions.nth(1).tap()
    expect(verdict).to_contain_text("pair of Kings")


def test_the_lead_prompt_names_a_wish_that_binds(server, visit):
    wish = Play.of("mahjong", wish=7)
    moves = [(0, wish), (1, "pass"), (2, "pass"), (3, "pass")]
    with ScriptedTable(server, visit, moves=moves) as table:
        expect(table.verdict).to_have_text("Your lead. It must include the wished 7.")


@LANGS
@pytest.mark.slow
def test_an_upload_shows_its_warnings_and_who_played_which_round(server, visit, lang):
    names = ("Ana", "Ben", "Cho", "Dan")
    first, second, third = (as_log(random_record(TICHU, seed, calls=False), names) for seed in range(3))
    text = first + second.replace("passt.", "schläft", 1) + third.replace("Ben", "Eve")
    page = visit(server.url, "/review", lang=lang, size=SMALL_PHONE)
    page.get_by_test_id("file").set_input_files(
        {"name": "a.tch", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(page.get_by_test_id("warnings")).to_contain_text("schläft", timeout=THINKING)
    check_screen(page, f"upload-{lang}", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    if lang == "en":
        page.get_by_role("link", name="Eve").tap()
        rounds = page.get_by_test_id("round")
        expect(rounds).to_contain_text(["Round 1 · Ben", "Round 2 · Eve"], timeout=THINKING)
        check_screen(page, "review-changed-hands", scrolls=True, sizes=[SMALL_PHONE])
