"""The printed sheets, as PDF. With HANPAN_SHOTS set to a folder, the PDFs are kept there."""

import io
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen, shot
from tests.browser.learner import content, plain, tap
from tests.browser.sheets import assert_within_margins, codes_in, print_sheet

BLANK = "#/at/1Ai4f"


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("game", ["tichu", "parade"])
def test_a_player_aid_fills_one_page_in_either_theme(visit, exported_site, game, lang):
    theme = "dark" if lang == "ko" else "light"
    page = visit(exported_site, f"/cafe/aid/{game}", lang=lang, color_scheme=theme)
    expect(page.get_by_test_id("sheet")).to_be_visible()
    picture, text = print_sheet(page, f"aid-{game}-{lang}")

    for box in (box for column in content(game, "aid")["columns"] for box in column):
        assert "".join(box["title"][lang].split()) in text
    assert_within_margins(picture)


def test_the_table_card_leads_to_the_site_where_it_is(visit, exported_site):
    page = visit(exported_site, "/cafe", lang="ko")
    check_screen(page, "cafe", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    tap(page, "table-card")
    expect(page.get_by_test_id("sheet")).to_be_visible()
    assert codes_in(print_sheet(page, "card")[0]) == [page.url.split("#")[0] + BLANK] * 2
    page.evaluate("""localStorage['hanpan.cafe-name'] = '{"v":1,"data":"<b>달빛</b> 보드게임"}'""")
    page.reload()
    expect(page.get_by_test_id("cafe-name")).to_have_value("<b>달빛</b> 보드게임")
    assert print_sheet(page, "card")[1].count("<b>달빛</b>보드게임") == 2


def test_the_wifi_code_is_escaped_and_its_password_stays_in_the_page(visit, server):
    page = visit(server.url, "/cafe/card")
    page.get_by_role("switch", name="Wi-Fi code").tap()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_test_id("cafe-name").fill("The Very Long Table Board Game Café 2F")
    page.get_by_test_id("wifi-name").fill('달빛;2F, "A:B"\\')
    page.get_by_test_id("wifi-password").fill("short")
    expect(page.get_by_test_id("wifi-note")).to_contain_text("8 to 63")
    expect(page.get_by_test_id("print")).to_be_disabled()
    page.get_by_test_id("wifi-password").fill("se;cret:word")

    wifi = r"WIFI:T:WPA;S:달빛\;2F\, \"A\:B\"\\;P:se\;cret\:word;;"
    codes = [code.split("#/at/")[0] for code in codes_in(print_sheet(page, "card-wifi")[0])]
    assert codes == [wifi] * 2 + [page.url.split("#")[0]] * 2
    check_screen(page, "card", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    assert requests == []
    assert "cret" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, location.href])")
    assert page.evaluate("localStorage['hanpan.cafe-wifi-name']") == r'{"v":1,"data":"달빛;2F, \"A:B\"\\"}'
    page.reload()
    expect(page.get_by_test_id("cafe-name")).to_have_value("The Very Long Table Board Game Café 2F")
    expect(page.get_by_test_id("wifi-password")).to_have_value("")
    expect(page.get_by_test_id("wifi-note")).to_contain_text("never saved")
    expect(page.get_by_test_id("print")).to_be_disabled()
    expect(page.locator("[data-qr^=WIFI]")).to_have_count(0)
    shot(page, "card-again", full_page=True)

    page.get_by_test_id("address").fill("games.example.com")
    page.get_by_role("switch", name="no password").tap()
    page.get_by_role("switch", name="Hidden").tap()
    page.reload()
    expect(page.locator("[data-qr^='https://games.example.com/#/at/']")).to_have_count(2)
    expect(page.locator("[data-qr^='WIFI:T:nopass'][data-qr$='H:true;;']")).to_have_count(2)


def test_a_card_never_carries_an_address_that_only_the_server_can_open(visit, server):
    page = visit(server.url, "/cafe/card", secure=True)
    expect(page.get_by_test_id("address-note")).to_contain_text("hanpan serve --lan")
    expect(page.locator("[data-qr]")).to_have_count(0)

    page.route("**/_api/site", lambda route: route.fulfill(json={"address": "http://192.0.2.7:8000"}))
    page.reload()
    expect(page.locator(f"[data-qr='http://192.0.2.7:8000/{BLANK}']")).to_have_count(2)


def test_the_script_page_has_both_forms(visit, exported_site):
    page = visit(exported_site, "/cafe/script/parade", lang="ko", color_scheme="dark")
    script = content("parade", "script")
    expect(page.locator("[data-entry]")).to_have_count(
        sum(len(chapter["entries"]) for chapter in script["3"])
    )
    page.get_by_role("button", name="10분").tap()
    expect(page.locator("[data-entry]").last).to_contain_text(
        plain(script["10"][-1]["entries"][-1]["say"], "ko")[:30]
    )
    check_screen(page, "script", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    page.emulate_media(media="print")
    expect(page.locator("[data-entry]").first).to_have_css("color", "rgb(29, 42, 40)")


def as_safari(version):
    return {
        "user_agent": f"Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/{version} Safari/605.1.15",
        "before_load": lambda page: page.add_init_script(
            "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
        ),
    }


IGNORE_PAGE_RULES = """() => {
    for (const sheet of document.styleSheets) {
        for (let index = sheet.cssRules.length; index--; ) {
            if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
        }
    }
}"""


@pytest.mark.parametrize("route", ["card", "aid/tichu"])
def test_a_sheet_is_one_page_in_a_safari_that_keeps_its_own_margins(visit, exported_site, route):
    page = visit(exported_site, f"/cafe/{route}", **as_safari("17.6"))
    expect(page.get_by_test_id("sheet")).to_be_visible()
    page.evaluate(IGNORE_PAGE_RULES)
    margin = {"top": "25mm", "bottom": "25mm", "left": "18mm", "right": "18mm"}
    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, margin=margin)
        if folder := os.environ.get("HANPAN_SHOTS"):
            Path(folder, f"safari-{route[:3]}-{paper}.pdf").write_bytes(pdf)
        assert len(PdfReader(io.BytesIO(pdf)).pages) == 1


def test_a_korean_path_is_printed_in_korean(visit, exported_site):
    page = visit(exported_site, "/cafe/card")
    page.get_by_test_id("address").fill("cafe.test/보드")
    picture, text = print_sheet(page, "card-korean-path")
    assert text.count("https://cafe.test/보드") == 2
    assert codes_in(picture) == [f"https://cafe.test/%EB%B3%B4%EB%93%9C{BLANK}"] * 2
