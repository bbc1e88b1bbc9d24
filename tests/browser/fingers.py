"""Quick taps. They are real taps, with their times set by `finger.js`, so a slow machine changes nothing."""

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


def double_every_tap(monkeypatch):
    """Follows each tap and click with a second, except in fields and on controls where each tap is meant."""

    def doubled(press):
        def twice(control, **how):
            press(control, **how)
            tap_again(control.page, always=False)

        return twice

    monkeypatch.setattr(Locator, "tap", doubled(Locator.tap))
    monkeypatch.setattr(Locator, "click", doubled(Locator.click))
