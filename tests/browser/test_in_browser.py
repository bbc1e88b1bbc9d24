"""The static site, from a plain file server and under a path: games, the coach and the referee."""

import pytest
from playwright.sync_api import expect

from tests.browser import in_browser as taps
from tests.browser.checks import PHONE
from tests.browser.conftest import find_chromium
from tests.browser.fingers import FINGER

PARTS = "**/assets/engine/*.bin"


@pytest.fixture
def restart(browser, console, tmp_path):
    """`restart()` closes the browser, if it is open, and opens it again on the same profile."""
    running = []

    def open_browser(**options):
        while running:
            running.pop().close()
        phone = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=find_chromium(),
            args=["--no-proxy-server", "--disable-gpu"],
            viewport={"width": PHONE[0], "height": PHONE[1]},
            has_touch=True,
            reduced_motion="reduce",
            locale="en-US",
            **options,
        )
        running.append(phone)
        phone.set_default_timeout(120_000)
        phone.add_init_script(path=FINGER)
        console.watch(page := phone.new_page())
        return page

    yield open_browser
    running.pop().close()


def test_all_of_it_works_offline_after_a_restart_in_mid_trick(
    restart, serve_files, tmp_path, console, hanpan
):
    assert hanpan("export", "site", str(tmp_path / "host" / "our cafe")).code == 0
    page = restart()
    with serve_files(tmp_path / "host") as url:
        page.goto(site := f"{url}our%20cafe/")
        taps.start_quick_game(page, "tichu")
        taps.play_tichu(page, until="play")
        page.wait_for_function("navigator.serviceWorker.controller")
        before = page.get_by_test_id("tichu-table").inner_text(), page.evaluate(taps.CARDS)

    page = restart(offline=True)
    page.goto(site)
    page.get_by_role("link", name="Back to Tichu").tap()
    taps.play_tichu(page, until="play")
    assert (page.get_by_test_id("tichu-table").inner_text(), page.evaluate(taps.CARDS)) == before
    taps.take_hint(page)
    expect(page.get_by_test_id("offline")).to_have_count(0)
    taps.play_tichu(page)
    with page.expect_download() as saved:
        page.get_by_test_id("record").tap()
    replayed = hanpan("replay", str(saved.value.path()), "--json")
    assert (replayed.code, replayed.err) == (0, "")
    assert all(line["points"] == line["logged"] for line in replayed.lines)
    page.get_by_test_id("replay").tap()
    page.get_by_test_id("step-forward").tap()

    taps.go(page, "/")
    taps.start_quick_game(page, "parade")
    taps.play_parade(page)
    taps.read_review(page)
    taps.ask_referee(page)
    taps.go(page, "/games")
    expect(page.locator("[data-testid=game][data-stage=over]")).to_have_count(2)
