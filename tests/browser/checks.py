"""Assertions about a screen. With HANPAN_SHOTS set to a folder, they also save screenshots there."""

import os
from pathlib import Path

SMALL_PHONE = (360, 640)
PHONE = (390, 844)
PHONE_SIDEWAYS = (740, 360)
DESKTOP = (1440, 900)
SIZES = [SMALL_PHONE, PHONE, PHONE_SIDEWAYS, DESKTOP]
THINKING = 240_000
"""How many milliseconds a busy machine's coach may take."""
DRAWINGS_TO_FIT = 10

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


def settle(page):
    """Waits until the page is drawn and all motion that ends has ended."""
    page.evaluate("""async () => {
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        const ending = document.getAnimations().filter((it) => it.effect.getTiming().iterations < Infinity);
        await Promise.allSettled(ending.map((each) => each.finished));
    }""")


def shot(page, name, *, full_page=False):
    if folder := os.environ.get("HANPAN_SHOTS"):
        settle(page)
        size = page.viewport_size
        page.screenshot(
            path=Path(folder) / f"{name}-{size['width']}x{size['height']}.png", full_page=full_page
        )


def assert_accessible(page):
    """axe-core finds nothing serious or critical."""
    settle(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    findings = page.evaluate("""async () => {
        const { violations } = await axe.run({ resultTypes: ['violations'] });
        return violations
            .filter(({ impact }) => impact === 'serious' || impact === 'critical')
            .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    }""")
    assert not findings, "\n".join(findings)


def assert_fits(page, *, scrolls=False):
    """No text or control is cut off or covered, and each target is 44 px. `scrolls` allows a long page."""
    # A page that measures itself may need more drawings to fit. A true fault stays.
    for _ in range(DRAWINGS_TO_FIT):
        settle(page)
        if not (faults := page.evaluate(LAYOUT_FAULTS, scrolls)):
            break
    assert not faults, f"At {page.viewport_size}:\n" + "\n".join(faults)


def check_screen(page, name, *, scrolls=False, sizes=SIZES):
    """The screen fits at each size, and is accessible."""
    before = page.viewport_size
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        shot(page, name, full_page=scrolls)
        assert_fits(page, scrolls=scrolls)
    page.set_viewport_size(before)
    assert_accessible(page)
