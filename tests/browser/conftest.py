"""Real Chromium, reaching the product as a café guest does: over plain HTTP, on a host that is not localhost.

Any console error or uncaught exception fails the test. `checks.py` has the assertions about a screen.
HANPAN_CHROMIUM names the browser to use. HANPAN_DOUBLE_TAPS=1 makes every tap a double tap;
without it, a test marked `journey` runs once in each way.
"""

import os
import re
import shutil
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.checks import PHONE
from tests.browser.fingers import FINGER, double_every_tap
from tests.browser.parade_table import NAMES
from tests.browser.tichu_table import ScriptedTable, holding
from tests.support.server import INSTANT, new_token

CLIENT = Path(__file__).parents[2] / "src" / "hanpan" / "server" / "static"
# The headless shell is the same engine without the browser's windows, and opens a page far more cheaply.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CAFE_HOST = "cafe.test"
PATIENCE_MS = 30_000
DOUBLE_TAPS = os.environ.get("HANPAN_DOUBLE_TAPS") == "1"
LOST_CONNECTION = r"net::ERR_|WebSocket connection to"

expect.set_options(timeout=PATIENCE_MS)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("journey") and not DOUBLE_TAPS:
        # Doubled taps walk the same path, and ask more of it.
        single = pytest.param("single", marks=pytest.mark.slow)
        metafunc.parametrize("taps", [single, "doubled"], indirect=True)


@pytest.fixture(autouse=True)
def taps(request, monkeypatch):
    if DOUBLE_TAPS or getattr(request, "param", None) == "doubled":
        double_every_tap(monkeypatch)


def find_chromium():
    """The machine's Chromium, or None for Playwright's own."""
    on_path = (shutil.which(name) for name in CHROMIUMS)
    return os.environ.get("HANPAN_CHROMIUM") or next(filter(None, on_path), None)


@pytest.fixture(scope="session")
def browser():
    if not (CLIENT / "index.html").exists():
        pytest.fail("The client is not built: run `npm run build` in web/.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                f"--host-resolver-rules=MAP {CAFE_HOST} 127.0.0.1, MAP *.trycloudflare.com 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
            ],
        )
        yield chromium
        chromium.close()


class Console:
    """The errors that a test's pages have logged."""

    def __init__(self):
        self.errors = []
        self.allowed = []

    def watch(self, page):
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._logged)

    def _logged(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def allow(self, pattern):
        """Expects errors that match, such as "status of 404": Chromium logs each refused request."""
        self.allowed.append(pattern)

    def allow_lost_connection(self):
        self.allow(LOST_CONNECTION)

    def unexpected(self):
        return [error for error in self.errors if not any(re.search(each, error) for each in self.allowed)]


@pytest.fixture
def console():
    log = Console()
    yield log
    assert log.unexpected() == []


@pytest.fixture
def visit(browser, console):
    """`visit(url, "/pad/tichu")` opens a route on a new phone, with storage of its own, and returns the page.

    `secure=True` keeps the loopback address, which browsers treat as they do HTTPS.
    Other keywords go to Playwright's `new_context`.
    """
    phones = []

    def open_page(url, route="/", *, lang="en", size=PHONE, secure=False, before_load=None, **options):
        address = urlsplit(url)
        if not secure:
            address = address._replace(netloc=f"{CAFE_HOST}:{address.port}")
        defaults = {
            "locale": {"en": "en-US", "ko": "ko-KR"}[lang],
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": True,
            "reduced_motion": "reduce",
        }
        phone = browser.new_context(**defaults | options)
        phones.append(phone)
        phone.set_default_timeout(PATIENCE_MS)
        phone.add_init_script(path=FINGER)
        phone.on("page", console.watch)
        page = phone.new_page()
        if before_load:
            before_load(page)
        page.goto(address._replace(fragment=route).geturl())
        return page

    yield open_page
    for phone in phones:
        phone.close()


@pytest.fixture
def visit_site(visit, console):
    """As `visit`, for a `Site` with HTTPS in front of its server."""
    console.allow_lost_connection()
    console.allow("status of 502")
    # Chromium runs no service worker on a certificate that it does not trust.
    options = {"secure": True, "ignore_https_errors": True, "service_workers": "block"}
    return lambda site, route="/", **more: visit(site.url, route, **options, **more)


@pytest.fixture
def tichu(server, visit):
    """`tichu("exchange")` opens a scripted deal on a phone. See `ScriptedTable`."""
    with ExitStack() as tables:
        yield lambda *script, **wanted: tables.enter_context(ScriptedTable(server, visit, *script, **wanted))


@pytest.fixture
def parade(server, visit):
    """`parade(moves)` returns seat 0's phone, and by seat the sockets that play the others."""
    with ExitStack() as sockets:

        def open_table(moves, settings=INSTANT, **phone):
            tokens = [new_token() for _ in moves[0][1].hands]
            table = server.prepare("parade", tokens, moves, names=NAMES[: len(tokens)], settings=settings)
            others = {seat: server.join(table, tokens[seat]) for seat in range(1, len(tokens))}
            for other in others.values():
                sockets.callback(other.close)
            page = visit(server.url, f"/t/{table}", before_load=holding(tokens[0]), **phone)
            expect(page.get_by_test_id("hand")).to_be_visible()
            return page, others

        yield open_table
