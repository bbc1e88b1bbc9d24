"""The service worker, on an exported site whose host goes away, and then has new releases."""

import itertools
import json
import os
import re
import time

from playwright.sync_api import expect

from hanpan.cli.dispatch import run
from tests.browser import score_pad as pad

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener('statechange', changed, { once: true }));
    }
    const releases = (await caches.keys()).filter((name) => name.startsWith('hanpan '));
    return releases.map((name) => name.split(' ').at(-1));
}"""
# The file server tells versions apart by whole seconds, so each release is dated a minute after the last.
RELEASE_TIMES = itertools.count(int(time.time()) - 3600, 60)


def release(site, version, **changed):
    """Marks the site's page and worker as another release."""
    index, worker = site / "index.html", site / "sw.js"
    index.write_text(
        re.sub("<html[^>]*>", f'<html data-release="{version}">', index.read_text("utf-8")), "utf-8"
    )
    head, rest = worker.read_text("utf-8").split(";\n", 1)
    build = json.loads(head.removeprefix("const BUILD = "))
    worker.write_text(
        f"const BUILD = {json.dumps(build | {'version': version, **changed})};\n{rest}", "utf-8"
    )
    released = next(RELEASE_TIMES)
    for path in (index, worker):
        os.utime(path, (released, released))


def test_pads_and_rules_open_offline_and_a_release_arrives_whole(tmp_path, serve_files, visit, console):
    console.allow_lost_connection()
    site = tmp_path / "our cafe" / "games"
    assert run(["export", "site", str(site)]) == 0
    release(site, "first")
    with serve_files(tmp_path) as url:
        page = visit(f"{url}our%20cafe/games/", secure=True)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

        page.evaluate("caches.open(`hanpan ${new URL('.', location)} between`).then(() => {})")

        whole = (site / "sw.js").read_bytes()
        release(site, "half", files=["index.html", "assets/not-uploaded.js"])
        assert page.evaluate(UPDATE) == ["first", "between"]
        (site / "sw.js").write_bytes(whole)
        release(site, "second")
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-release", "second")
        assert page.evaluate(UPDATE) == ["between", "second"]

    page.context.set_offline(True)
    page.goto(page.url.partition("#")[0] + "?from=qr#/pad/tichu")
    expect(page.locator("html")).to_have_attribute("data-release", "second")
    pad.enter(pad.start(page), 80)
    page.reload()
    pad.expect_totals(page, 80, 20)
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_text("Grand Tichu").first).to_be_visible()
    for route, shown in [
        ("tichu/guide/6", "[data-testid=table-guide]"),
        ("parade/lesson/the-end", "[data-card]"),
    ]:
        page.evaluate("to => location.hash = to", f"/learn/{route}")
        expect(page.locator(shown).first).to_be_visible()
