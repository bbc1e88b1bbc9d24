"""What the engine costs in Chromium, on the static site: the download, the waits, and the memory.

    python -m benchmarks.in_browser [--slower 4] [--target 1000] [--pace Instant] [--only PART]

Each time is given by the clock, and as the CPU time of all the page's threads, which other work on the
machine changes little. `--slower 4` lets the page's process run a quarter of every 10 ms, since Chromium's
own throttle does not reach a worker. The client must be built. Needs Linux.
"""

import argparse
import gzip
import json
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib import import_module
from itertools import count, pairwise
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from hanpan.bots import make_bot
from hanpan.bots.play_out import play_out
from hanpan.cli.dispatch import run
from hanpan.coach.review import review_round
from hanpan.coach.rounds import played_round
from hanpan.core.record import Record
from hanpan.games import GAMES
from hanpan.service.replays import stored_record
from hanpan.table.log import Entry
from hanpan.tichu import TICHU

taps: Any = import_module("tests.browser.in_browser")
harness: Any = import_module("tests.browser.conftest")
host: Any = import_module("tests.support.site")

BOARD_TIMES = Path(__file__).with_name("board_times.js").read_text("utf-8")
BOARDS = 25
HAND = "#/analyse/tichu?hand=3r+5g+5b+8s+9g+9b+Qr+Ks+dragon&trick=4r+4g"
PRECISION = {"tichu": 10, "parade": 1}
"""A standard error, in points and in percent."""
STARTS = 3
TAPPING_SECONDS = 4
REVIEWED_ROUNDS = 3
SLICE_SECONDS = 0.01
PROCESS_ENDS_SECONDS = 10
TRIES_TO_END = 6
EMPTY_TAB_BYTES = 20e6


class Took(NamedTuple):
    clock: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.clock:.2f} s ({self.cpu:.2f} CPU-s)"


class Renderers:
    """The processes in which this benchmark's pages and their workers run."""

    def __init__(self, slower: int) -> None:
        self.most_bytes = 0
        self._slower, self._found, self._ending = slower, list[psutil.Process](), threading.Event()

    def find(self) -> None:
        self._found = [each for each in psutil.Process().children(True) if _is_renderer(each)]

    def _each(
        self, use: Callable[[psutil.Process], Any], among: list[psutil.Process] | None = None
    ) -> list[Any]:
        results = []
        for process in self._found if among is None else among:
            with suppress(psutil.Error):
                results.append(use(process))
        return results

    def time(self, work: Callable[[], object]) -> Took:
        def cpu() -> dict[int, float]:
            self.find()
            return dict(self._each(lambda process: (process.pid, sum(process.cpu_times()[:2]))))

        before, began = cpu(), time.perf_counter()
        work()
        clock = time.perf_counter() - began
        return Took(clock, sum(used - before.get(pid, 0) for pid, used in cpu().items()))

    def bytes_now(self) -> int:
        return int(max(self._each(lambda each: each.memory_full_info().uss), default=0))

    def _watch_memory(self) -> None:
        while not self._ending.wait(0.25):
            self.most_bytes = max(self.most_bytes, self.bytes_now())

    def _slow_down(self) -> None:
        while self._slower > 1 and not self._ending.wait(SLICE_SECONDS / self._slower):
            stopped = self._found
            self._each(psutil.Process.suspend, stopped)
            time.sleep(SLICE_SECONDS * (1 - 1 / self._slower))
            self._each(psutil.Process.resume, stopped)

    @contextmanager
    def watched(self) -> Iterator[None]:
        threads = [threading.Thread(target=work) for work in (self._watch_memory, self._slow_down)]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self._ending.set()
            for thread in threads:
                thread.join()


def _is_renderer(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return "--type=renderer" in " ".join(process.cmdline())
    return False


@contextmanager
def longest_task(browser: Browser, page: Page, what: str) -> Iterator[None]:
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(it["pid"], it["tid"]) for it in events if it.get("args", {}).get("name") == "CrRendererMain"}
    events = [it for it in events if (it["pid"], it["tid"]) in main and "dur" in it]
    # Playwright's own scripts have no address.
    foreign = [
        it["ts"]
        for it in events
        if it["name"] == "EvaluateScript" and not it["args"].get("data", {}).get("url")
    ]
    tasks = [
        it
        for it in events
        if it["name"] == "RunTask" and not any(0 <= at - it["ts"] <= it["dur"] for at in foreign)
    ]
    clock, cpu = (max(task.get(kind, 0) for task in tasks) / 1000 for kind in ("dur", "tdur"))
    print(f"The page's longest task, {what}: {clock:.0f} ms ({cpu:.0f} CPU-ms)")


def spread(times: list[Took]) -> str:
    clocks, cpus = zip(*times, strict=True)
    middle, most = Took(median(clocks), median(cpus)), Took(max(clocks), max(cpus))
    return f"median {middle}, at most {most}, of {len(times)}"


def ask(page: Page, path: str, body: str | None = None) -> str:
    request = ["GET", path] if body is None else ["POST", path, body]
    return str(page.evaluate("(request) => probe.ask(...request)", request))


def take_hint(page: Page) -> None:
    path = f"/tables/{page.url.rpartition('/')[2]}/analysis"
    answers = (json.loads(ask(page, path, json.dumps({"step": step, "whole": False}))) for step in count(1))
    next(answer for answer in answers if answer["done"])


def play_with_hints(page: Page, game: str, renderers: Renderers) -> None:
    """One round by taps, with a hint before each."""
    times = list[Took]()
    taps.play_round(page, game, lambda: times.append(renderers.time(lambda: take_hint(page))))
    print(f"{game}: a hint with its reason: {spread(times)}")


def sampled_boards(page: Page, game: str) -> list[str]:
    """The routes of some of `casual`'s choices in a seeded match among `strong` bots, which is uploaded."""
    rng, coach, record = Random(0), GAMES[game].coach(), Record(GAMES[game].game, 4)
    bots = [make_bot(game, level, rng) for level in ("casual", "strong", "strong", "strong")]
    record = replace(record, moves=list(play_out(record.game, record.new_state(), bots, rng)))
    (upload,) = json.loads(ask(page, "/uploads", record.dumps()))
    routes = [
        f"/review/{upload['id']}/{round}/0/board?seq={turn.seq}"
        for round in range(1, upload["rounds"] + 1)
        for turn in [each for each in played_round(record, round, 0).turns if each.had_a_choice(coach)][1:]
    ]
    return [routes[place] for place in sorted(rng.sample(range(len(routes)), min(BOARDS, len(routes))))]


def time_boards(page: Page, game: str, renderers: Renderers) -> None:
    """As a reader steps from move to move, so a round's first choice only opens the page."""
    times, whole = [], []
    for route in sampled_boards(page, game):
        if (path := route.partition("?")[0]) not in page.url:
            taps.go(page, "/")
            taps.wait_for(page, f"[data-testid=play-{game}]")
            taps.go(page, path)
            taps.wait_for(page, "[data-testid=board][data-done=true]")
        arguments = [route, PRECISION[game]]
        whole.append(renderers.time(lambda: times.append(page.evaluate(BOARD_TIMES, arguments))))  # noqa: B023
    names = "the first ranking", f"the best three to ±{PRECISION[game]}", "every move"
    for name, seconds in zip(names, zip(*times, strict=True), strict=True):
        print(f"{game}: {name}: median {median(seconds):.2f} s, of", *(f"{it:.2f}" for it in sorted(seconds)))
    print(f"{game}: a whole board: {spread(whole)}")


def compare_reviews(page: Page, game: str, renderers: Renderers) -> None:
    id = page.url.rpartition("/")[2]
    record = stored_record(ask(page, f"/tables/{id}/record"))
    coach, rounds = GAMES[game].coach(), len(record.replay().points)
    review_round(coach, record, 1, 1)  # a server has loaded its coach, as the page has by now
    here, there = [], []
    for round, seat in [(1 + each % rounds, each // rounds) for each in range(REVIEWED_ROUNDS)]:
        here.append(renderers.time(lambda: ask(page, f"/reviews/{id}/{round}/{seat}")))  # noqa: B023
        clock, cpu = time.perf_counter(), time.thread_time()
        review_round(coach, record, round, seat)
        there.append(Took(time.perf_counter() - clock, time.thread_time() - cpu))
    ours, servers = (Took(*map(sum, zip(*times, strict=True))) for times in (here, there))
    ratios = f"{ours.clock / servers.clock:.2f} ({ours.cpu / servers.cpu:.2f} in CPU time)"
    print(f"{game}: {REVIEWED_ROUNDS} reviews of a round: {ours}; a server's {servers}; ratio {ratios}")


def new_phone(browser: Browser) -> BrowserContext:
    phone = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True, locale="en-US")
    phone.set_default_timeout(1_800_000)
    for script in (harness.FINGER, taps.PROBE):
        phone.add_init_script(path=script)
    return phone


def new_tab(phone: BrowserContext, renderers: Renderers) -> Page:
    for page in phone.pages:
        page.close()
    page = phone.new_page()
    renderers.find()
    return page


def begin_a_game(browser: Browser, page: Page, url: str, renderers: Renderers, visit: str) -> None:
    page.goto(url)
    renderers.find()
    with longest_task(browser, page, f"from the home page to the exchange, {visit}"):
        taps.start_quick_game(page, "tichu", 1000)
        taps.play_tichu(page, until="exchange")


def visit_first(browser: Browser, phone: BrowserContext, url: str, renderers: Renderers) -> None:
    page = new_tab(phone, renderers)
    begin_a_game(browser, page, url, renderers, "at the first visit")
    print(f"The page's memory at the first visit: at most {renderers.most_bytes / 1e6:.0f} MB")
    page.wait_for_function("() => navigator.serviceWorker.controller")


def measure_boards(browser: Browser, phone: BrowserContext, url: str, renderers: Renderers) -> None:
    def open_link() -> None:
        page.goto(url + HAND)
        page.wait_for_selector("[data-testid=ranked]")

    starts = []
    for _ in range(STARTS):
        page = new_tab(phone, renderers)
        starts.append(renderers.time(open_link))
    print(f"From opening a position's link in a new tab to its first ranking: {spread(starts)}")
    starts = []
    for _ in range(STARTS):
        page = new_tab(phone, renderers)
        page.goto(url)
        taps.ask_referee(page)
        taps.go(page, HAND.partition("?")[0])
        taps.wait_for(page, "[data-testid=done]")
        time.sleep(TAPPING_SECONDS)
        starts.append(page.evaluate(BOARD_TIMES, [HAND, 0])[0])
    print("A tab's first ranking, once the cards are tapped in:", *(f"{it:.2f} s" for it in starts))
    page = new_tab(phone, renderers)
    with longest_task(browser, page, "from a position's link to its finished board"):
        page.goto(url + HAND)
        taps.wait_for(page, "[data-testid=board][data-done=true]")
    for game in GAMES:
        time_boards(page, game, renderers)


def measure_waits(browser: Browser, phone: BrowserContext, url: str, renderers: Renderers) -> None:
    for _ in range(STARTS):
        page = new_tab(phone, renderers)
        begin_a_game(browser, page, url, renderers, "once cached")
    with longest_task(browser, page, "through the rest of the round, and its score"):
        play_with_hints(page, "tichu", renderers)

    def open_table() -> None:
        page.goto(table)
        page.wait_for_selector("[data-card]")

    table, starts = page.url, []
    for _ in range(STARTS):
        page = new_tab(phone, renderers)
        starts.append(renderers.time(open_table))
    print(f"From opening a table's address in a new tab to its cards: {spread(starts)}")


def end_service_worker(page: Page, renderers: Renderers) -> None:
    """It would keep the process of the earlier tabs alive, with all that they left in it."""
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    for _ in range(TRIES_TO_END):
        tools.send("ServiceWorker.stopAllWorkers")
        time.sleep(PROCESS_ENDS_SECONDS)
        renderers.find()
        if renderers.bytes_now() < EMPTY_TAB_BYTES:
            break
    print(f"The largest process before the match: {renderers.bytes_now() / 1e6:.0f} MB")


def measure_games(phone: BrowserContext, url: str, renderers: Renderers, target: int, pace: str) -> None:
    page = new_tab(phone, renderers)
    end_service_worker(page, renderers)
    page.goto(url)
    taps.start_quick_game(page, "tichu", target, pace)
    renderers.find()
    renderers.most_bytes = 0
    taps.leave_to_the_bot(page)
    print(f"The page's memory through the match: at most {renderers.most_bytes / 1e6:.0f} MB")
    compare_reviews(page, "tichu", renderers)
    print(f"The page's memory through its reviews too: at most {renderers.most_bytes / 1e6:.0f} MB")
    taps.go(page, "/")
    taps.start_quick_game(page, "parade")
    play_with_hints(page, "parade", renderers)
    compare_reviews(page, "parade", renderers)


def measure_expert(phone: BrowserContext, url: str, renderers: Renderers, target: int) -> None:
    """With no pauses, a move takes the time between its entry in the table's log and the one before."""
    page = new_tab(phone, renderers)
    page.goto(url)
    taps.start_quick_game(page, "tichu", target, level="Expert")
    renderers.find()
    taps.leave_to_the_bot(page)
    id, stored = page.url.rpartition("/")[2], page.evaluate("probe.stored('entries')")
    log = [Entry.loads(body, TICHU) for (table, _), body in stored if table == id]
    times = [entry.at - last.at for last, entry in pairwise(log) if entry.move and entry.move.seat > 0]
    slowest = ", ".join(f"{each:.2f}" for each in sorted(times)[-5:])
    print(f"tichu: {len(times)} moves of `expert`: mean {mean(times):.2f} s, the slowest {slowest} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=int, default=1)
    parser.add_argument("--target", type=int, default=1000, help="the Tichu match's. It must last two rounds")
    parser.add_argument("--pace", default="Normal", help="the Tichu match's, as the page names it")
    parser.add_argument("--only", choices=["waits", "boards", "games", "expert"])
    arguments = parser.parse_args()
    renderers, sent = Renderers(arguments.slower), list[str]()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run(["export", "site", f"{folder}/site"])
        browser = playwright.chromium.launch(
            executable_path=harness.find_chromium(), args=["--no-proxy-server", "--disable-gpu"]
        )
        with host.serving_files(folder, sent.append) as url, renderers.watched():
            phone, site = new_phone(browser), f"{url}site/"
            visit_first(browser, phone, site, renderers)
            if arguments.only in (None, "waits"):
                measure_waits(browser, phone, site, renderers)
            if arguments.only in (None, "boards"):
                measure_boards(browser, phone, site, renderers)
            if arguments.only in (None, "games"):
                measure_games(phone, site, renderers, arguments.target, arguments.pace)
            if arguments.only in (None, "expert"):
                measure_expert(phone, site, renderers, arguments.target)
        browser.close()
        files = {Path(folder, path.strip("/")) for path in sent}
        size = sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())
        print(f"All that was fetched, the offline copy included: {size / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()
