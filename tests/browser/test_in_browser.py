"""The static site, from a plain file server and under a path: games, the coach and the referee."""

import json
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import in_browser as taps
from tests.browser.checks import DESKTOP, PHONE, SMALL_PHONE, THINKING, check_screen, shot
from tests.browser.conftest import find_chromium
from tests.browser.fingers import FINGER
from tests.browser.gathering import table_id
from tests.browser.test_offline import UPDATE, release
from tests.browser.tichu_taps import take_turn

PARTS = "**/assets/engine/*.bin"
TESTS = Path(__file__).parents[1]
STORED = json.loads((TESTS / "samples" / "browser-games-1.json").read_text("utf-8"))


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
        phone.set_default_timeout(90_000)
        phone.add_init_script(path=FINGER)
        console.watch(page := phone.new_page())
        return page

    yield open_browser
    running.pop().close()


def release_with_a_new_engine(page, site):
    """One part of the engine gets another name, and the service worker takes the release."""
    part = min((site / "assets" / "engine").glob("*.bin"))
    part.rename(part.with_stem("renamed"))
    for script in (site / "sw.js", *site.glob("assets/download-*.js")):
        script.write_text(script.read_text("utf-8").replace(part.stem, "renamed"), "utf-8")
    release(site, "next")
    assert page.evaluate(UPDATE)[-1] == "next"
    assert page.evaluate("caches.match('assets/engine/renamed.bin').then(Boolean)")


def test_all_works_offline_after_a_release_and_a_restart_in_mid_trick(
    restart, serve_files, tmp_path, console, hanpan
):
    assert hanpan("export", "site", str(tmp_path / "host" / "our cafe")).code == 0
    release(tmp_path / "host" / "our cafe", "first")
    page = restart()
    with serve_files(tmp_path / "host") as url:
        page.goto(site := f"{url}our%20cafe/")
        taps.start_quick_game(page, "tichu")
        taps.play_tichu(page, until="play")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        release_with_a_new_engine(page, tmp_path / "host" / "our cafe")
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
    taps.take_a_parade_move_back(page)
    taps.play_parade(page)
    taps.read_review(page)
    taps.ask_referee(page)
    taps.go(page, "/games")
    expect(page.locator("[data-testid=game][data-stage=over]")).to_have_count(2)
    expect(page.get_by_test_id("practice")).to_have_count(1)


def test_games_stored_by_version_1_open_and_a_challenge_travels_in_its_link(visit, exported_site):
    page = visit(exported_site, "/games", before_load=taps.with_probe, lang="ko")
    expect(page.get_by_test_id("no-games")).to_be_visible()
    page.evaluate("(rows) => probe.store(rows)", STORED["database"])
    page.reload()
    page.locator("[data-stage=over] [data-testid=review]").tap()
    page.get_by_test_id("challenge").tap(timeout=THINKING)
    page.get_by_test_id("name").fill("민수")
    page.get_by_test_id("start").tap()
    page.get_by_test_id("share").tap(timeout=THINKING)
    link = page.get_by_test_id("set-link").get_attribute("data-link")
    check_screen(page, "challenge-in-link", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    assert len(link) < 1000

    taps.go(page, "/t/0123456789abcdef")
    expect(page.get_by_text("이 브라우저에")).to_be_visible()

    friend = visit(exported_site, link.partition("#")[2].partition("?")[0][:-3])
    expect(friend.get_by_role("alert")).to_contain_text("cut short", timeout=THINKING)
    taps.go(friend, link.partition("#")[2][:-3])
    expect(friend.get_by_role("alert")).to_contain_text("none was added")
    expect(friend.get_by_text("A friend challenges you")).to_be_visible()
    taps.go(friend, link.partition("#")[2])
    expect(friend.get_by_text("민수 challenges you")).to_be_visible()
    expect(friend.get_by_role("alert")).to_have_count(0)

    old = f"/deal/my{STORED['challenge']}"
    taps.go(friend, old)
    expect(friend.get_by_test_id("results")).to_contain_text("Not ranked")
    taps.go(friend, f"{old}?by=Bo&against=12&result=34.")
    expect(friend.get_by_test_id("earlier-answers")).to_contain_text("Bo: 34")
    friend.get_by_test_id("name").fill("Cy")
    friend.get_by_test_id("start").tap()
    taps.wait_for(friend, "[data-card]")
    assert sorted(friend.evaluate(taps.CARDS)) == STORED["hand"]


@pytest.mark.slow
def test_two_tabs_share_one_game_and_a_move_that_cannot_be_stored_is_not_made(visit, exported_site):
    page = visit(exported_site)
    page.context.set_default_timeout(90_000)
    taps.start_quick_game(page, "tichu")
    tab = page.context.new_page()
    tab.goto(page.url)
    taps.play_tichu(tab, until="grand")

    [worker] = page.workers
    worker.evaluate("""() => {
        self.add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = () => { throw new DOMException('', 'QuotaExceededError'); };
        BroadcastChannel.prototype.postMessage = () => {};
    }""")
    take_turn(page, "grand")
    expect(page.get_by_text("This device is out of space").first).to_be_visible()
    expect(page.locator("[data-card]")).to_have_count(8)

    # The other tab is no longer told, so its player can still make the opposite choice.
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    take_turn(page, "grand")
    taps.play_tichu(page, until="exchange")
    tab.get_by_test_id("grand").tap()
    tab.get_by_test_id("confirm-call").tap()
    taps.play_tichu(tab, until="exchange")
    take_turn(tab, "exchange")
    for each in (page, tab):
        taps.wait_for(each, "[data-phase=play][data-turn=true]")
    assert page.evaluate(taps.CARDS) == tab.evaluate(taps.CARDS)
    page.evaluate(taps.PROBE.read_text("utf-8"))
    moves = [json.loads(body).get("move", {}) for _, body in page.evaluate("probe.stored('entries')")]
    assert [move["do"] for move in moves if move.get("seat") == 0][:2] == ["no_grand", "exchange"]


SNAPSHOTS = """async (change) => {
    const cache = await caches.open(`hanpan-snapshot ${new URL('.', location)}`);
    const [address, ...others] = await cache.keys();
    if (!address) return null;
    const memory = await (await cache.match(address)).blob();
    const marked = { headers: { Mark: 'by the test' } };
    if (change) await cache.put(address, new Response(memory.slice(change === 'damage' ? 9 : 0), marked));
    return { others: others.length, marked: (await cache.match(address)).headers.has('Mark') };
}"""

CUT_PARTS_SHORT = """async () => {
    const cache = await caches.open(`hanpan-engine ${new URL('.', location)}`);
    const kept = await cache.keys();
    const parts = ['.bin', '.js'].flatMap((end) => kept.find(({ url }) => url.endsWith(end)) ?? []);
    for (const part of parts) {
        const whole = await (await cache.match(part)).blob();
        await cache.put(part, new Response(whole.slice(0, -999, whole.type)));
    }
    return parts.length;
}"""


def test_a_later_start_is_from_a_snapshot_and_what_is_damaged_is_made_or_fetched_again(visit, exported_site):
    page = visit(exported_site, secure=True)
    page.context.set_default_timeout(90_000)

    def until_a_new_snapshot():
        while page.evaluate(SNAPSHOTS) != {"others": 0, "marked": False}:
            assert time.monotonic() < deadline
            page.wait_for_timeout(200)

    deadline, hands = time.monotonic() + 600, set()
    taps.start_quick_game(page, "tichu")
    until_a_new_snapshot()
    page.evaluate(SNAPSHOTS, "mark")
    for _ in range(2):
        taps.go(page, "/")
        page.reload()
        taps.start_quick_game(page, "parade")
        hands.add(tuple(page.evaluate(taps.CARDS)))
    assert len(hands) == 2
    assert page.evaluate(SNAPSHOTS) == {"others": 0, "marked": True}

    page.evaluate(SNAPSHOTS, "damage")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    assert page.evaluate(CUT_PARTS_SHORT) == 2
    page.reload()
    taps.wait_for(page, "[data-card]")
    assert tuple(page.evaluate(taps.CARDS)) in hands
    until_a_new_snapshot()


def test_a_broken_download_goes_on_where_it_stopped(visit, exported_site, console):
    console.allow_lost_connection()
    page = visit(exported_site, secure=True, service_workers="block", lang="ko", size=SMALL_PHONE)
    served, held = [], []

    def break_after_eight(route):
        if len(served) < 8:
            served.append(route.request.url)
            route.continue_()
        elif len(held) < 3:
            held.append(route)
        else:
            route.abort()

    page.route(PARTS, break_after_eight)
    page.get_by_test_id("play-parade").tap()
    page.get_by_test_id("play-bots").tap()
    while len(held) < 3:
        page.wait_for_timeout(50)
    bar = page.locator("dialog [data-testid=engine-progress] progress")
    assert 0.2 < bar.evaluate("(bar) => bar.value") < 0.6
    shot(page, "engine-progress")
    held[0].fulfill(body="damaged")
    for route in held[1:]:
        route.abort()
    expect(page.locator("dialog").get_by_text("내려받지 못했어요")).to_be_visible()

    page.unroute(PARTS)
    page.on("request", lambda request: served.append(request.url) if request.url.endswith(".bin") else None)
    page.get_by_test_id("play-bots").tap()
    expect(page.locator("[data-card]")).to_have_count(5, timeout=THINKING)
    assert len(served) == len(set(served))
    expect(page.get_by_test_id("engine-progress")).to_have_count(0)


@pytest.mark.slow
def test_with_a_server_games_move_to_the_browser_and_are_listed_together(visit, server, console):
    console.allow_lost_connection()
    page = visit(server.url, secure=True)
    page.wait_for_function("() => navigator.serviceWorker.controller")

    def play(game):
        taps.go(page, "/")
        page.get_by_test_id(f"play-{game}").tap()
        page.get_by_test_id("play-bots").tap()
        expect(page.locator("[data-card]").first).to_be_visible(timeout=THINKING)
        return table_id(page)

    page.evaluate("""() => {
        const [usual, arrival] = [fetch, new Promise((arrive) => (window.arrive = arrive))];
        window.fetch = async (path, how) => (path.endsWith('.bin') && (await arrival), usual(path, how));
    }""")
    assert not play("tichu").startswith("my")
    page.evaluate("arrive()")
    while not page.evaluate(taps.ENGINE_IS_KEPT):
        page.wait_for_timeout(100)
    assert play("parade").startswith("my")
    page.get_by_test_id("menu").tap()
    expect(page.get_by_test_id("move-seat")).to_have_count(0)
    page.get_by_test_id("leave").tap()
    page.get_by_role("link", name="My games").tap()
    expect(page.locator("[data-testid=game] h3")).to_have_text(["Parade", "Tichu"])

    page.context.set_offline(True)
    page.reload()
    expect(page.locator("[data-testid=game] h3")).to_have_text(["Parade"])
    expect(page.get_by_text("The games on the server will appear")).to_be_visible()
    shot(page, "my-games-offline")
    taps.ask_referee(page)


def test_an_old_browser_is_told_so_and_downloads_nothing(visit, exported_site):
    old = "delete self.DecompressionStream"
    page, asked = visit(exported_site, secure=True, before_load=lambda page: page.add_init_script(old)), []
    page.on("request", lambda request: asked.append(request.url))
    page.get_by_test_id("play-tichu").tap()
    page.get_by_test_id("play-bots").tap()
    expect(page.locator("dialog").get_by_text("This browser is too old")).to_be_visible()
    shot(page, "too-old")
    assert not any("assets/engine/" in url for url in asked)


WATCH_TRAMPOLINE = """{
    const note = `self.usesWasmGc = false;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Instance, parts) {
            const made = new Instance(...parts);
            self.usesWasmGc ||= 'trampoline_call' in made.exports;
            return made;
        },
    });`;
    const script = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
    window.Worker = new Proxy(Worker, {
        construct: (Real, [url, how]) => new Real(script(`import '${script(note)}'; import '${url}';`), how),
    });
}"""


@pytest.mark.parametrize(("vendor", "uses_it"), [("Apple Computer, Inc.", False), ("Google Inc.", True)])
def test_the_trampoline_that_crashes_ios_18_is_off_in_webkit(visit, exported_site, vendor, uses_it):
    """Only the page is told whose browser it is, since an iPad's worker looks like a Mac's."""

    def watch(page):
        page.add_init_script(f"Object.defineProperty(navigator, 'vendor', {{ value: '{vendor}' }})")
        page.add_init_script(WATCH_TRAMPOLINE)

    page = visit(exported_site, "/referee/parade", before_load=watch)
    taps.ask_referee(page)
    assert page.workers[0].evaluate("self.usesWasmGc") is uses_it
