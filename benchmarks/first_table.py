"""How soon the film, the guide and the round's help open on the static site, and their longest tasks.

    python -m benchmarks.first_table [--runs 5]

A page is opened by its address in a new profile, with nothing cached and Chromium's CPU throttle at 4.
It is open when its words and its picture have been painted. The tasks are timed at full speed, through the
whole of each page. The client must be built.
"""

import argparse
import tempfile
from collections.abc import Callable
from importlib import import_module
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.in_browser import harness, host, longest_task, new_phone
from hanpan.cli.dispatch import run
from hanpan.games import GAMES

learner: Any = import_module("tests.browser.learner")

SLOWER = 4
PICTURE = ":is([data-testid=film], [data-testid=table-guide], [data-testid=round-help]) figure"
NOTE_PAINT = f"""window.painted = new Promise((resolve) => new MutationObserver((_, watcher) => {{
    if (!document.querySelector('{PICTURE}')) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}}).observe(document, {{ subtree: true, childList: true }}));"""
# Playwright's own taps and waits would be timed with the page's tasks.
CLICK = """async ([selector, place]) => {
    document.querySelectorAll(selector)[place]?.click();
    await new Promise((done) => setTimeout(done, 700));
}"""


def seconds_to_open(browser: Browser, url: str, slower: int) -> float:
    with new_phone(browser) as phone:
        phone.add_init_script(NOTE_PAINT)
        page = phone.new_page()
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slower})
        page.goto(url, wait_until="commit")
        return float(page.evaluate("painted")) / 1000


def click(page: Page, name: str, place: int = 0) -> None:
    page.evaluate(CLICK, [f"[data-testid={name}]", place])


def watch_film(page: Page, game: str) -> None:
    learner.hurry(page)
    page.wait_for_function("() => document.querySelector('[data-step=end]')", polling=500)


def follow_guide(page: Page, game: str) -> None:
    learner.hurry(page)
    for _ in learner.guide_slides(game):
        click(page, "next")


def use_help(page: Page, game: str) -> None:
    for place in range(len(learner.content(game, "help")["topics"])):
        click(page, "topic", place)
        click(page, "got-it")
    click(page, "chart")
    click(page, "got-it")
    click(page, "ask-question")
    page.keyboard.type("can I pass on my turn?", delay=150)


USES: dict[str, Callable[[Page, str], None]] = {"film": watch_film, "guide": follow_guide, "help": use_help}


def measure(browser: Browser, site: str, game: str, name: str, runs: int) -> None:
    url = f"{site}#/learn/{game}/{name}"
    slowed, full = ([seconds_to_open(browser, url, slower) for _ in range(runs)] for slower in (SLOWER, 1))
    print(
        f"{game} {name}: opens in {median(slowed):.2f} s slowed (at most {max(slowed):.2f}),"
        f" {median(full):.2f} s at full speed"
    )
    with new_phone(browser) as phone:
        phone.add_init_script(NOTE_PAINT)
        page = phone.new_page()
        page.goto(f"{site}icon.svg")
        with longest_task(browser, page, f"{game} {name}"):
            page.goto(url)
            page.evaluate("painted")
            USES[name](page, game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        run(["export", "site", f"{folder}/site"])
        browser = playwright.chromium.launch(
            executable_path=harness.find_chromium(), args=["--no-proxy-server", "--disable-gpu"]
        )
        with host.serving_files(folder) as url:
            for game in GAMES:
                for name in USES:
                    measure(browser, f"{url}site/", game, name, runs)
        browser.close()


if __name__ == "__main__":
    main()
