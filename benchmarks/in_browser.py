"""What the engine costs in Chromium, on the static site: the download, the waits, and the memory.

    python -m benchmarks.in_browser [--slower 4] [--target 1000] [--pace Instant]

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
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from hanpan.cli.dispatch import run
from hanpan.coach.review import review_round
from hanpan.games import GAMES
from hanpan.service.replays import stored_record

taps: Any = import_module("tests.browser.in_browser")
harness: Any = import_module("tests.browser.conftest")
host: Any = import_module("tests.support.site")

STARTS = 3
REVIEWED_ROUNDS = 3
SLICE_SECONDS = 0.01
PROCESS_ENDS_SECONDS = 10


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


def ask(page: Page, path: str) -> str:
    return str(page.evaluate("(path) => probe.ask('GET', path)", path))


def play_with_hints(page: Page, game: str, renderers: Renderers) -> None:
    """One round by taps, with a hint before each."""
    path, times = f"/tables/{page.url.rpartition('/')[2]}/hint", list[Took]()
    taps.play_round(page, game, lambda: times.append(renderers.time(lambda: ask(page, path))))
    print(f"{game}: a hint: {spread(times)}")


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


def measure_waits(browser: Browser, phone: BrowserContext, url: str, renderers: Renderers) -> None:
    page = new_tab(phone, renderers)
    begin_a_game(browser, page, url, renderers, "at the first visit")
    print(f"The page's memory at the first visit: at most {renderers.most_bytes / 1e6:.0f} MB")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page = new_tab(phone, renderers)
    begin_a_game(browser, page, url, renderers, "once cached")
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
    tools.send("ServiceWorker.stopAllWorkers")
    time.sleep(PROCESS_ENDS_SECONDS)
    renderers.find()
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=int, default=1)
    parser.add_argument("--target", type=int, default=1000, help="the Tichu match's. It must last two rounds")
    parser.add_argument("--pace", default="Normal", help="the Tichu match's, as the page names it")
    arguments = parser.parse_args()
    renderers, sent = Renderers(arguments.slower), list[str]()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run(["export", "site", f"{folder}/site"])
        browser = playwright.chromium.launch(
            executable_path=harness.find_chromium(), args=["--no-proxy-server", "--disable-gpu"]
        )
        with host.serving_files(folder, sent.append) as url, renderers.watched():
            phone = new_phone(browser)
            measure_waits(browser, phone, f"{url}site/", renderers)
            measure_games(phone, f"{url}site/", renderers, arguments.target, arguments.pace)
        browser.close()
        files = {Path(folder, path.strip("/")) for path in sent}
        size = sum(len(gzip.compress(file.read_bytes())) for file in files if file.is_file())
        print(f"All that was fetched, the offline copy included: {size / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()
