"""How long a large club takes in Chromium, beside a small one: to open, and to seat an evening.

    python -m benchmarks.club

Opening is timed from a reload to the standings on the screen, and seating from the tap to the tables.
The client must be built.
"""

import json
import shutil
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

harness: Any = import_module("tests.browser.conftest")
site: Any = import_module("tests.support.site")

RUNS = 5
CLUB = "c" * 24
DRAWN = """(testId) => new Promise((done) => {
    const look = () => document.querySelector(`[data-testid=${testId}]`)
        ? requestAnimationFrame(() => setTimeout(() => done(performance.now())))
        : requestAnimationFrame(look);
    look();
})"""
SEATED = f"""async () => {{
    const start = performance.now();
    document.querySelector('[data-testid=seat]').click();
    return (await ({DRAWN})('table')) - start;
}}"""


def backup(members: int, matches: int) -> bytes:
    """Each match has its table, and the calls that a pad counts."""
    rng, ids = Random(0), [f"{number:012x}" for number in range(members)]
    records: list[tuple[str, object]] = [("club", {"id": CLUB, "name": "Club", "options": {}, "notes": ""})]
    records += [(f"member:{each}", {"name": f"Member {number}"}) for number, each in enumerate(ids)]
    counts = [{"tichu_called": 2, "tichu_made": 1, "grand_called": 0, "grand_made": 0}] * 4
    for number in range(matches):
        seated, day = rng.sample(ids, 4), f"{2010 + number // 1000}-{1 + number // 100 % 10:02}-15"
        table = {
            "event": f"e{number // 20}",
            "turn": 1,
            "number": 1,
            "game": "tichu",
            "day": day,
            "options": {},
        }
        records.append((f"table:{number}", table | {"sides": [seated[:2], seated[2:]]}))
        records.append(
            (f"result:{number}", {"scores": rng.sample([1020, 780], 2), "rounds": 9, "counts": counts})
        )
    edits = [
        {"id": f"{number:011x}00000", "key": key, "value": value, "replaces": [], "at": number}
        for number, (key, value) in enumerate(records)
    ]
    return json.dumps({"format": "hanpan-club", "version": 1, "edits": edits}).encode()


def measure(browser: Browser, url: str, members: int, matches: int, present: int) -> dict[str, float]:
    page = browser.new_context(locale="en-US", service_workers="block").new_page()
    page.set_default_timeout(300_000)
    page.goto(f"{url}#/clubs")
    file: Any = {"name": "club.json", "mimeType": "application/json", "buffer": backup(members, matches)}
    page.get_by_test_id("import-sheet").set_input_files(file)
    page.get_by_test_id("standing").first.wait_for()
    times: dict[str, list[float]] = {"open": [], "seat fresh": [], "seat even": []}
    for _ in range(RUNS):
        page.reload(wait_until="commit")
        times["open"].append(page.evaluate(DRAWN, "standing"))
    page.goto(f"{url}#/club/{CLUB}/tonight")
    page.get_by_test_id("names").fill(", ".join(f"Member {number}" for number in range(present)))
    page.keyboard.press("Enter")
    for name, label in [("seat fresh", "Fresh partners"), ("seat even", "Even by rating")]:
        page.get_by_role("button", name=label).dispatch_event("click")
        for _ in range(RUNS):
            times[name].append(page.evaluate(SEATED))
            page.get_by_role("button", name="Undo").dispatch_event("click")
            page.get_by_test_id("table").first.wait_for(state="detached")
    page.context.close()
    return {name: median(each) for name, each in times.items()}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        index = shutil.copytree(harness.CLIENT, Path(folder) / "site") / "index.html"
        index.write_text(
            index.read_text("utf-8").replace("<head>", '<head><meta name="hanpan-static">'), "utf-8"
        )
        browser = playwright.chromium.launch(executable_path=harness.find_chromium())
        with site.serving_files(index.parent) as url:
            small = None
            for members, matches, present in [(14, 100, 14), (200, 10_000, 64), (200, 10_000, 200)]:
                took = measure(browser, url, members, matches, present)
                small = small or took
                said = ", ".join(f"{name} {ms:.0f} ms ({ms / small[name]:.1f}x)" for name, ms in took.items())
                print(f"{members} members, {matches} matches, {present} present: {said}")


if __name__ == "__main__":
    main()
