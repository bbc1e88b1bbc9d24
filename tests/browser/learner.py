"""Somebody who does what the lessons and the table guides say, by tapping."""

import json

from playwright.sync_api import expect

from hanpan.content import content_files
from tests.browser.checks import assert_fits, shot

# The pauses between the other players' moves are for people. Longer timers, such as a toast's, stay.
NO_PAUSES = """{
    const later = window.setTimeout;
    window.setTimeout = (run, ms, ...rest) => later(run, ms <= 1000 ? 0 : ms, ...rest);
}"""
# Headless Chromium has no voices. This one speaks Korean only, and notes what it is given.
KOREAN_VOICE = """
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: 'ko-KR', localService: true }];
    speechSynthesis.speak = ({ lang, text }) => heard.push(`${lang} ${text}`);
    speechSynthesis.cancel = () => heard.push('stop');
"""


def hurry(page):
    """Films and examples run ten times as fast, which is the most that they do."""
    page.evaluate(
        "() => { const [real, from] = [Date.now, Date.now()]; Date.now = () => from + 10 * (real() - from); }"
    )


def without_pauses(page):
    page.add_init_script(NO_PAUSES)


def content(game, name):
    return json.loads(content_files()[f"{game}/{name}.json"]())


def plain(text, lang):
    return text[lang].replace("**", "")


def tap(page, *names):
    for name in names:
        page.get_by_test_id(name).tap()


def tap_cards(page, *cards):
    for card in cards:
        # Cards overlap, so a finger lands on the part that shows. They stand still, so nothing is waited for.
        page.locator(f"button[data-card='{card}']").tap(position={"x": 10, "y": 24}, force=True)


def ready_at(page, step):
    return page.locator(f"[data-testid=lesson][data-step={step}][data-scene-ready=true]")


def at_step(page, step):
    expect(ready_at(page, step)).to_be_visible()


def make_move(page, action):
    cards = action.get("cards", [])
    match action["do"]:
        case "play" if "card" in action:
            tap_cards(page, action["card"], action["card"])
        case "play":
            tap_cards(page, *cards)
            tap(page, "play")
            if action.get("phoenix"):
                tap(page, f"reading-{action['phoenix']}")
            if "mahjong" in cards:
                tap(page, f"wish-{action.get('wish') or 'none'}")
        case "exchange":
            for seat, card in enumerate(cards, 1):
                tap_cards(page, card)
                tap(page, f"slot-{seat}")
            tap(page, "exchange")
        case "gift":
            tap(page, f"gift-{action['to']}", "gift")
        case "call_tichu":
            tap(page, "tichu", "confirm-call")
        case other:
            tap_cards(page, *cards)
            tap(page, other.replace("_", "-"))


def finish_lesson(page, game, name, lang):
    """Each step must show its words and fit. Of several right moves, each language takes its own."""
    lesson = content(game, f"lessons/{name}")
    place = 0
    while place is not None:
        scene = lesson["scenes"][place]
        step = lesson["steps"][scene["step"]]
        expect(ready_at(page, step["id"])).to_contain_text(plain(step["say"], lang))
        shot(page, f"lesson-{game}-{lang}-{name}-{scene['step']}")
        assert_fits(page)
        place = scene["next"]
        if scene["moves"]:
            move = scene["moves"][0 if lang == "en" else -1]
            make_move(page, move["action"])
            place = move["next"]
        else:
            tap(page, "next" if scene["right"] is None else f"choice-{scene['right']}")


def finish_series(page, game, series, lang):
    for lesson in content(game, "course")[series]:
        expect(page.get_by_test_id("lesson")).to_contain_text(lesson["title"][lang])
        finish_lesson(page, game, lesson["id"], lang)


def guide_slides(game, name="guide"):
    return [slide for part in content(game, name)["parts"] for slide in part["slides"]]


def guide_parts(game):
    """The slides' ids, in the runs that end at the help or the pad."""
    runs = [[]]
    for part in content(game, "guide")["parts"]:
        runs[-1] += [slide["id"] for slide in part["slides"]]
        runs += [[]] * bool(part["then"])
    return runs[:-1]
