"""Quick taps. They are real taps, with their times set by `finger.js`, so a slow machine changes nothing."""

from pathlib import Path

FINGER = Path(__file__).with_name("finger.js")
DOUBLE_TAP_MS = 120


def tap_again(page):
    """Taps where the last tap was, 120 ms after it, on whatever is there by now."""
    last = page.evaluate("(ms) => (finger.after(ms), finger.last)", DOUBLE_TAP_MS)
    page.touchscreen.tap(last["x"], last["y"])


def double_tap(control):
    control.tap()
    tap_again(control.page)


def tap_quickly(first, *others):
    """Taps each control in turn, 120 ms apart."""
    first.tap()
    for control in others:
        control.page.evaluate("(ms) => finger.after(ms)", DOUBLE_TAP_MS)
        control.tap()
