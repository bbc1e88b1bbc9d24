"""Telling a bot partner how to play, and seating a bot that the server was started with."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import SMALL_PHONE, check_screen
from tests.browser.gathering import choose, open_table, table_id
from tests.support.server import ROOMY, Server


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", ("Calls Tichu", "Boldly", "No signals · bold calls")),
        ("ko", ("티츄 선언", "과감하게", "교환 약속 없음 · 티츄는 과감하게")),
    ],
)
def test_what_is_asked_of_a_partner_is_remembered_and_reaches_the_table(visit, server, lang, words):
    label, bold, summary = words
    page = visit(server.url, lang=lang)
    page.get_by_test_id("play-tichu").tap()
    check_screen(page, f"play-sheet-{lang}", scrolls=True)
    page.get_by_test_id("partner").tap()
    page.get_by_role("dialog").get_by_role("switch").tap()
    choose(page, label, bold)
    expect(page.get_by_test_id("partner")).to_contain_text(summary)
    check_screen(page, f"partner-{lang}", scrolls=True)
    page.get_by_test_id("play-friends").tap()
    open_table(page, "Mina")
    expect(page.get_by_test_id("summary")).to_contain_text(summary)
    watcher = server.join(table_id(page))
    watcher.close()
    assert watcher.frame["table"]["settings"].items() >= {"conventions": False, "calls": "bold"}.items()


def test_the_lobby_offers_the_servers_own_bot(visit, tmp_path):
    with Server(tmp_path, arguments=["--bot=Mine=hanpan.tichu.bots.casual:Casual"], **ROOMY) as server:
        page = visit(server.url, "/new/tichu")
        open_table(page, "Mina")
        page.get_by_test_id("start").tap()
        page.get_by_test_id("own-bots").get_by_role("button", name="Mine").tap()
        check_screen(page, "own-bots", scrolls=True, sizes=[SMALL_PHONE])
        page.get_by_test_id("start-with-bots").tap()
        page.get_by_test_id("no-grand").tap()
        expect(page.get_by_text("Mine 3").first).to_be_visible()
        assert "own_bot_failed" not in server.log.read_text()
