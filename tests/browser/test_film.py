import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, LAYOUT_FAULTS, SIZES, SMALL_PHONE, check_screen
from tests.browser.learner import KOREAN_VOICE, content, plain, tap
from tests.browser.sheets import SAMPLE, codes_on_screen, printed_code

MOVES_LEFT = """() => {
    const example = document.querySelector('[data-moves-left]');
    return example && Number(example.dataset.movesLeft);
}"""


def steps_of(game):
    return [step for chapter in content(game, "film")["chapters"] for step in chapter["entries"]]


def open_film(visit, url, route, **phone):
    """Its time passes only as the test says."""
    voice = phone.pop("voice", "")

    def prepare(page):
        page.add_init_script(voice or "0")
        page.clock.install()

    page = visit(url, "/", before_load=prepare, **phone)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("(route) => { location.hash = route; }", route)
    film = page.get_by_test_id("film")
    expect(film).to_be_visible()
    return page, film


def wait(page, seconds):
    for _ in range(seconds):
        page.clock.fast_forward(1000)


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(("game", "minutes"), [("tichu", 3), ("parade", 2)])
def test_a_film_plays_every_move_by_itself_in_its_time_and_fits_and_needs_no_engine(
    visit, exported_site, game, minutes, lang
):
    page, film = open_film(visit, exported_site, f"/learn/{game}/film", lang=lang, size=SMALL_PHONE)
    seconds, last_seen = 0, {}
    while (step := film.get_attribute("data-step")) != "end":
        last_seen[step] = [page.evaluate(MOVES_LEFT), *page.evaluate(LAYOUT_FAULTS, False)]
        if folder := os.environ.get("HANPAN_SHOTS"):
            page.screenshot(path=Path(folder, f"film-{game}-{lang}-{len(last_seen):02}.png"))
        wait(page, 1)
        seconds += 1
    assert last_seen == {step["id"]: [0 if step["example"] else None] for step in steps_of(game)}
    # A step ends half a second, on average, before that is seen.
    assert seconds - len(last_seen) / 2 == pytest.approx(minutes * 60, rel=0.1)
    assert not page.workers
    tap(page, "to-guide")
    expect(page.get_by_test_id("table-guide")).to_have_attribute("data-step", "deal")


def test_pause_a_step_back_chapters_and_a_reload(visit, host):
    page, film = open_film(visit, host, "/learn/tichu/film?step=trick")
    tap(page, "pause")
    wait(page, 30)
    expect(film).to_have_attribute("data-step", "trick")
    tap(page, "step-back")
    expect(film).to_have_attribute("data-step", "higher")
    expect(film).to_have_attribute("data-playing", "true")

    tap(page, "chapters")
    wait(page, 30)
    page.get_by_test_id("chapter").nth(3).tap()
    expect(film).to_have_attribute("data-step", "round-end")
    page.reload()
    expect(film).to_have_attribute("data-step", "round-end")


def test_a_film_is_spoken_and_waits_for_a_slow_voice_but_not_for_a_hung_one(visit, exported_site):
    page, film = open_film(visit, exported_site, "/learn/parade/film", lang="ko", voice=KOREAN_VOICE)
    first, second, *_ = steps_of("parade")
    assert page.evaluate("heard") == [f"ko-KR {plain(first['say'], 'ko')}"]
    page.evaluate("Object.defineProperty(speechSynthesis, 'speaking', { value: true }) && 0")
    wait(page, 14)
    expect(film).to_have_attribute("data-step", first["id"])
    wait(page, 7)
    expect(film).to_have_attribute("data-step", second["id"])
    tap(page, "pause")
    assert page.evaluate("heard")[1:] == ["stop", f"ko-KR {plain(second['say'], 'ko')}", "stop"]


def test_a_film_follows_the_house_rules(visit, exported_site):
    page = visit(exported_site, f"/at/{SAMPLE['code']}")
    expect(page.get_by_test_id("welcome")).to_be_visible()
    page.evaluate(
        "() => { const now = Date.now(); Date.now = () => now; location.hash = '/learn/tichu/film'; }"
    )
    film, captions = page.get_by_test_id("film"), {}
    while (step := film.get_attribute("data-step")) != "end":
        captions[step] = film.inner_text()
        tap(page, "step-on")
        expect(film).not_to_have_attribute("data-step", step)
    assert "double win: 100 points" in captions["double-win"]
    assert "ahead after round 4" in captions["target"]
    assert "카드 정리는 진 팀이 해요." in captions["own-rules"]
    assert not re.search(r"Grand|[{}]", " ".join(captions.values()))


def test_the_films_loop_on_a_screen_with_the_table_cards_code(visit, exported_site):
    link = printed_code(visit, exported_site, "달빛")
    owner = visit(link, link.partition("#")[2])
    owner.get_by_role("link", name="For cafés").tap()
    check_screen(owner, "cafe-page", scrolls=True, sizes=[SMALL_PHONE, DESKTOP])
    route = owner.get_by_test_id("loop").get_attribute("href").removeprefix("#")

    television = visit(exported_site, route, lang="ko", size=DESKTOP)
    expect(television.get_by_test_id("film")).to_contain_text("달빛")
    assert codes_on_screen(television) == [link]
    tap(television, "step-on", "pause")
    check_screen(television, "loop", sizes=[*SIZES, (1024, 768), (1920, 1080)])

    page, film = open_film(visit, exported_site, route)
    seen = []
    while len(seen) <= len(both := [*steps_of("tichu"), *steps_of("parade")]):
        if seen[-1:] != [step := film.get_attribute("data-step")]:
            seen.append(step)
        page.clock.fast_forward(1000)
    assert seen == [step["id"] for step in (*both, both[0])]
