"""The main journeys, in Safari's engine."""

import json

from tests.browser import in_browser, tichu_taps
from tests.browser.learner import content, make_move, plain, ready_at, tap
from tests.browser.score_pad import NAMES
from tests.support.server import INSTANT, new_token


def sit_with_bots(page, server, game):
    token = new_token()
    table = server.create(token, game, bots="casual", settings=INSTANT)
    page.goto(f"{server.url}/icon.svg")
    page.evaluate(
        "(saved) => localStorage.setItem('hanpan.token', saved)", json.dumps({"v": 1, "data": token})
    )
    page.goto(f"{server.url}/#/t/{table}")


def test_a_lesson_from_the_home_page(page, server):
    page.goto(server.url)
    page.get_by_test_id("play-tichu").wait_for()
    page.check_screen("home", scrolls=True)
    page.locator("[data-testid=tichu] a", "Learn").tap()
    tap(page, "alone")
    first, second, *_ = content("tichu", "course")["lessons"]
    lesson, place = content("tichu", f"lessons/{first['id']}"), 0
    while place is not None:
        scene = lesson["scenes"][place]
        step = lesson["steps"][scene["step"]]
        ready_at(page, step["id"]).wait_for(plain(step["say"], "en"))
        page.check_screen("lesson")
        if scene["moves"]:
            make_move(page, scene["moves"][0]["action"])
        else:
            tap(page, "next" if scene["right"] is None else f"choice-{scene['right']}")
        place = (scene["moves"] or [scene])[0]["next"]
    page.get_by_test_id("lesson").wait_for(second["title"]["en"])


def test_a_tichu_round_against_bots(page, server):
    sit_with_bots(page, server, "tichu")
    seen = set()
    while (step := page.wait_for_function(tichu_taps.NEXT_STEP)) != "continue":
        if step not in seen:
            page.check_screen(f"tichu-{step}")
        seen.add(step)
        tichu_taps.take_turn(page, step)
    assert {"grand", "exchange"} <= seen
    page.get_by_test_id("itemised").wait_for("Round 1")
    page.check_screen("tichu-score")
    tap(page, "continue")
    page.get_by_test_id("no-grand").wait_for()


def test_a_pad_round_outlasts_a_reload(page, server):
    page.goto(f"{server.url}/#/pad/tichu")
    for number, name in enumerate(NAMES):
        page.locator("form .names input").nth(number).type(name)
    page.check_screen("pad-start", scrolls=True)
    page.locator("form [type=submit]").tap()
    page.locator(".board .team button", "Points").tap()
    page.locator("dialog button", "65").tap()
    page.check_screen("pad-round", scrolls=True)
    page.locator("dialog button", "Save").tap()
    totals = page.get_by_test_id("total")
    page.until(lambda: totals.texts() == ["65", "35"], "the totals")
    page.reload()
    page.until(lambda: totals.texts() == ["65", "35"], "the totals after a reload")
    page.locator(".board").wait_for(NAMES[0])
    page.check_screen("pad", scrolls=True)


def test_the_referee(page, host):
    page.goto(f"{host}#/referee/tichu")
    page.locator("button", "Does it beat that?").tap()
    for place, cards in {"top": "7r 7g", "play": "Kr Kg Kb"}.items():
        tap(page, f"place-{place}")
        for card in cards.split():
            page.locator(f"[data-card='{card}']").tap()
    page.get_by_test_id("verdict").wait_for("Follow the pair of 7s with a higher pair")
    page.check_screen("referee", scrolls=True)


def test_the_static_site_plays_hints_and_reviews_by_itself(page, exported_site):
    page.goto(exported_site)
    in_browser.start_quick_game(page, "tichu")
    in_browser.play_tichu(page, until="play")
    in_browser.take_hint(page)
    in_browser.play_tichu(page)
    page.goto(exported_site)  # the engine now starts from its snapshot
    in_browser.start_quick_game(page, "parade")
    in_browser.play_parade(page, lambda: page.check_screen("parade"))
    page.check_screen("parade-result")
    in_browser.read_review(page)
