"""Quick taps. They are real taps, with their times set by `finger.js`, so a slow machine changes nothing."""

import time
from pathlib import Path

from playwright.sync_api import Locator

FINGER = Path(__file__).with_name("finger.js")
DOUBLE_TAP_MS = 120

# Playwright's own, whether or not taps are being doubled.
tap_once = Locator.tap

AIM_AGAIN = """([ms, always]) => {
    if (!finger.last || (finger.last.repeats && !always)) return null;
    finger.after(ms);
    return finger.last;
}"""


def tap_again(page, *, always=True):
    """Taps where the last tap was, 120 ms after it, on whatever is there by now."""
    if last := page.evaluate(AIM_AGAIN, [DOUBLE_TAP_MS, always]):
        page.touchscreen.tap(last["x"], last["y"])


def double_tap(control):
    tap_once(control)
    tap_again(control.page)


def tap_quickly(first, *others):
    """Taps each control in turn, 120 ms apart."""
    tap_once(first)
    for control in others:
        control.page.evaluate("(ms) => finger.after(ms)", DOUBLE_TAP_MS)
        tap_once(control)


def slide(page, start, end, hold=False):
    """A real finger flicks from one card to another. Chromium drops the tap after a flick, unless told."""
    boxes = [page.locator(f"[data-card='{card}']").bounding_box() for card in (start, end)]
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
    screen = page.context.new_cdp_session(page)

    def touch(kind, fingers, at):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": at})

    now = time.time()
    touch("touchStart", points[:1], now)
    if hold:
        page.clock.run_for(400)
    touch("touchMove", points[1:], now + 0.01)
    touch("touchEnd", [], now + 0.02)


def double_every_tap(monkeypatch):
    """Follows each tap and click with a second, except in fields and on controls where each tap is meant."""

    def doubled(press):
        def twice(control, **how):
            press(control, **how)
            tap_again(control.page, always=False)

        return twice

    monkeypatch.setattr(Locator, "tap", doubled(Locator.tap))
    monkeypatch.setattr(Locator, "click", doubled(Locator.click))
