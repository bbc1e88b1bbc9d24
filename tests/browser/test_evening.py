"""Friends in different cities: from the static site to a server, and through HTTPS in front of it."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import club_pages as club
from tests.browser import parade_table
from tests.browser import score_pad as pad
from tests.browser.checks import DESKTOP, SMALL_PHONE, check_screen
from tests.browser.conftest import CAFE_HOST
from tests.browser.parade_table import NAMES
from tests.browser.party import Party, cards_of
from tests.browser.returning import is_kept, let_in
from tests.support.server import eventually

SIZES = [SMALL_PHONE, DESKTOP]


def gathered(server, site, visit_site):
    party = Party(server, lambda _, route, **phone: visit_site(site, route, **phone), "parade", parade_table)
    party.gather(4)
    party.play(5)
    return party


def finish(party):
    party.play()
    assert len({tuple(parade_table.final_points(phone)) for phone in party.phones}) == 1
    party.watcher.close()


def test_behind_caddy_four_finish_a_game_over_a_restart_and_a_pad_syncs(behind_caddy, visit_site):
    server, site = behind_caddy()
    party = gathered(server, site, visit_site)
    party.kill_and_restart()
    finish(party)
    ana = pad.start(visit_site(site, "/pad/tichu"))
    ben = visit_site(site, pad.invite(ana))
    pad.enter(ben, 30)
    pad.expect_totals(ana, 30, 70)


def test_at_a_tunnels_next_address_four_get_their_seats_pads_and_clubs_back(share, visit, visit_site):
    shared = share()
    party = gathered(shared.server, shared.site, visit_site)
    phones, route = party.phones, f"/t/{party.table}"
    party.on_turn().wait_for_function(parade_table.NEXT_STEP)
    hands = [cards_of(phone) for phone in phones]
    first = phones[0]
    club.go(first, "/pad/tichu")
    pad.enter(pad.start(first), 30)
    pad_route = first.url.partition("#")[2]
    club.go(first, "/clubs")
    club.add_names(club.start_club(first), ["민수", "지민"])
    club_route = first.url.partition("#")[2]
    is_kept(first)
    expect(first.get_by_test_id("backup-offer")).to_have_count(0)

    club.go(first, pad_route)
    pad.expect_totals(first, 30, 70)
    party.watcher.close()
    shared.kill()
    pad.enter(first, 10)
    club.go(first, "/")
    expect(first.get_by_test_id("backup-offer")).to_contain_text("this address will change")
    expect(first.get_by_test_id("offline")).to_contain_text("ask for a new link")
    check_screen(first, "tunnel-gone", scrolls=True, sizes=[SMALL_PHONE])
    first.get_by_test_id("backup-offer").get_by_role("link").tap()
    assert b"hanpan-pads" in club.downloaded(first, "save-backup")

    site = shared.start().site
    laptop = visit(shared.server.url, secure=True, service_workers="block", size=DESKTOP)
    laptop.get_by_role("link", name="Let friends back in").click()
    expect(laptop.get_by_test_id("guest")).to_have_count(4)
    check_screen(laptop, "guests", scrolls=True, sizes=SIZES)
    stranger = visit_site(site, route, lang="ko")
    expect(stranger.get_by_test_id("was-here")).to_be_visible()
    check_screen(stranger, "return-question", sizes=SIZES)
    stranger.get_by_test_id("new-here").tap()
    stranger.wait_for_url(f"**#{route}")
    club.go(stranger, "/")
    stranger.locator("a[href='#/return']").tap()
    expect(stranger.get_by_test_id("return-number")).to_be_visible()
    club.go(stranger, route)

    for phone, name, hand in zip(phones, NAMES, hands, strict=False):
        phone.goto(f"{site.url}#{route}")
        number = let_in(laptop, phone, name)
        if phone is phones[1]:
            phone.reload()
            expect(phone.get_by_test_id("return-number")).to_have_text(number)
        if phone in phones[:2]:
            check_screen(phone, f"return-allowed-{phones.index(phone)}", scrolls=True, sizes=SIZES)
        phone.get_by_test_id("come-back").tap()
        expect(phone.get_by_test_id("hand")).to_be_visible()
        assert cards_of(phone) == hand
    expect(laptop.get_by_test_id("all-back")).to_be_visible()
    expect(stranger.get_by_test_id("parade")).to_be_visible()
    expect(stranger.get_by_test_id("hand").locator("[data-card]")).to_have_count(0)

    party.watcher = shared.server.join(party.table)
    finish(party)
    club.go(first, club_route)
    expect(club.chip(first, "지민")).to_be_visible()
    club.go(first, pad_route)
    pad.expect_totals(first, 30, 70)
    other = visit_site(site, pad.invite(first))
    pad.enter(other, 50)
    pad.expect_totals(first, 80, 120)

    club.go(laptop, "/new/tichu")
    laptop.get_by_test_id("open-table").click()
    expect(laptop.get_by_test_id("how-to-join")).to_contain_text(site.name)
    assert laptop.locator("[data-qr]").get_attribute("data-qr").startswith(f"https://{site.name}/#/t/")


def serve_command(page):
    page.get_by_test_id("play-tichu").tap()
    expect(page.get_by_test_id("friends-note")).to_be_visible()
    check_screen(
        page, f"play-sheet-{page.evaluate('document.documentElement.lang')}", scrolls=True, sizes=SIZES
    )
    page.get_by_test_id("play-friends").tap()
    return shlex.split(page.get_by_test_id("serve-command").inner_text())


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_static_site_says_how_to_start_a_server_from_its_own_wheel(visit, exported_site, lang):
    page = visit(exported_site, lang=lang)
    command = serve_command(page)
    assert command[command.index("--from") + 2 :] == ["hanpan", "serve", "--share", "--lang", lang]
    wheel = command[command.index("--from") + 1]
    assert page.evaluate("async (url) => (await fetch(url, { method: 'HEAD' })).ok", wheel)
    page.get_by_role("button", name="Mac").tap()
    expect(page.get_by_test_id("install-command")).to_contain_text("cloudflared-darwin")
    check_screen(page, f"friends-{lang}", scrolls=True)


@pytest.mark.slow
def test_the_pages_line_starts_a_shared_server(visit, exported_site, cloudflared, tmp_path):
    _, *arguments = (part.replace(CAFE_HOST, "127.0.0.1") for part in serve_command(visit(exported_site)))
    site = cloudflared.will_serve("from-nothing")
    command = [Path(sys.executable).with_name("uvx"), *arguments, "--port=0", f"--db={tmp_path / 'a.db'}"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any(site.name in line for line in server.stdout)
            eventually(site.answers)
            assert "Hanpan" in site.request("GET", "/").text
        finally:
            server.terminate()


def test_a_copy_that_names_its_server_leads_there(hanpan, visit, serve_files, server, tmp_path):
    assert hanpan("export", "site", tmp_path / "site", "--server", server.url).code == 0
    with serve_files(tmp_path / "site") as url:
        page = visit(url, service_workers="block")
        page.get_by_test_id("play-parade").tap()
        expect(page.get_by_test_id("friends-note")).to_contain_text(f"127.0.0.1:{server.port}")
        page.get_by_test_id("play-friends").tap()
        expect(page.get_by_test_id("open-table")).to_be_visible()
        assert page.url == f"{server.url}/#/new/parade"
