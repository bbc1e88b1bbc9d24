"""Four first-timers with real cards, from a café's printed card to their first score.

It uses only what Chromium's and WebKit's pages have in common.
"""

from tests.browser.in_browser import wait, wait_for
from tests.browser.learner import guide_parts, hurry, tap

KOREAN = "() => document.documentElement.lang === 'ko'"
SHOWN = "(selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim())"


def at_slide(page, slide):
    wait_for(page, f"[data-testid=table-guide][data-step={slide}]")


def shows(page, selector, text):
    wait(page, f"([selector, text]) => ({SHOWN})(selector).join(' ').includes(text)", [selector, text])


def tap_text(page, selector, text):
    shows(page, selector, text)
    texts = page.evaluate(SHOWN, selector)
    page.locator(selector).nth(next(place for place, each in enumerate(texts) if each.startswith(text))).tap()


def first_table(page, fits):
    """`page` has opened the card's address. `fits(name)` checks a screen that must not scroll."""
    wait_for(page, "[data-testid=cafe-tichu]")
    if not page.evaluate(KOREAN):
        tap(page, "language")
        wait(page, KOREAN)
    page.locator("[data-testid=cafe-tichu] [data-testid=guide]").tap()

    tap(page, "to-film")
    wait_for(page, "[data-testid=film]")
    hurry(page)
    wait_for(page, "[data-testid=film] [data-testid=example] .card-face")
    wait_for(page, "[data-testid=film][data-step=end]")
    fits("film-end")
    tap(page, "to-guide")

    first_round, count, calls = guide_parts("tichu")
    for slide in first_round[first_round.index("deal") :]:
        at_slide(page, slide)
        fits(f"guide-{slide}")
        tap(page, "next")

    wait_for(page, "[data-testid=round-help] [data-qr$='#/hand/tichu']")
    fits("help")
    tap_text(page, "[data-testid=topic]", "개")
    shows(page, "dialog", "파트너가 선이 돼요")
    tap(page, "got-it", "next")

    for slide in count:
        at_slide(page, slide)
        tap(page, "to-pad" if slide == count[-1] else "next")
    page.locator("form [type=submit]").tap()
    tap_text(page, ".board .team button", "점수")
    tap_text(page, "dialog button", "65")
    tap_text(page, "dialog button", "저장")
    shows(page, "[data-testid=total]", "65 35")

    tap(page, "guide-on")
    at_slide(page, calls[0])
