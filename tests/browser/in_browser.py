"""Games that the browser runs by itself, played by taps that Chromium and WebKit can both make."""

from pathlib import Path

from tests.browser import parade_table, tichu_taps

PROBE = Path(__file__).with_name("engine_probe.js")
CARDS = "() => [...document.querySelectorAll('[data-card]')].map((each) => each.dataset.card)"
ENGINE_IS_KEPT = """async () => {
    const paths = await (await caches.match('engine.json'))?.json();
    return !!paths && (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
}"""


def with_probe(page):
    page.add_init_script(path=PROBE)


def wait(page, function, arg=None):
    answer = page.wait_for_function(function, arg=arg)
    return answer.json_value() if hasattr(answer, "json_value") else answer


def wait_for(page, selector):
    wait(page, "(selector) => !!document.querySelector(selector)", selector)


def go(page, route):
    page.evaluate("(route) => { location.hash = route; }", route)


def start_quick_game(page, game, target=1, pace="Instant", level="Strong"):
    """From the home page."""
    page.get_by_test_id(f"play-{game}").tap()
    page.locator(f"dialog a[href='#/new/{game}']").tap()
    wait_for(page, "[data-testid=open-table]")
    if page.evaluate("() => !!document.querySelector('[data-testid=with-bots]')"):
        page.get_by_test_id("with-bots").tap()
    page.get_by_test_id("more").tap()
    page.evaluate(
        """([points, pace, level]) => {
        const choose = (text) => [...document.querySelectorAll('form button, form label')]
            .find((each) => each.textContent.trim() === text)?.click();
        [level, '0 s', pace].forEach(choose);
        const target = document.querySelector('[data-testid=target]');
        if (!target) return;
        target.value = points;
        for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, { bubbles: true }));
    }""",
        [target, pace, level],
    )
    page.get_by_test_id("open-table").tap()
    wait_for(page, "[data-card]")


def play_tichu(page, until="final", before_turn=lambda: None):
    while (step := wait(page, tichu_taps.NEXT_STEP)) not in (until, "final"):
        before_turn()
        tichu_taps.take_turn(page, step)


def play_parade(page, before_turn=lambda: None, order=1):
    while (step := wait(page, parade_table.NEXT_STEP)) != "final":
        before_turn()
        first, second, *_ = page.evaluate(CARDS)[::order]
        for card in (first, first if step == "play" else second):
            page.locator(f"[data-card={card}]").tap()
        if step == "keep":
            page.get_by_test_id("keep").tap()
        wait(page, "(card) => !document.querySelector(`[data-card=${card}]`)", first)


def play_round(page, game, before_turn):
    if game == "tichu":
        play_tichu(page, "continue", before_turn)
        page.get_by_test_id("continue").tap()
    else:
        play_parade(page, before_turn)


def leave_to_the_bot(page):
    page.get_by_test_id("menu").tap()
    page.get_by_test_id("players").tap()
    page.locator("[data-testid=player-0] button").tap()
    wait_for(page, "[data-testid=final]")


def take_a_parade_move_back(page):
    wait(page, parade_table.NEXT_STEP)
    card = f"[data-card={page.evaluate(CARDS)[0]}]"
    for _ in range(2):
        page.locator(card).tap()
    wait(page, "(card) => !document.querySelector(card)", card)
    for name in ("take-back", "confirm-take-back"):
        page.get_by_test_id(name).tap()
    wait_for(page, card)


def take_hint(page):
    page.get_by_test_id("ask-hint").tap()
    wait_for(page, "[data-testid=hint][data-move]")


def read_review(page):
    page.get_by_test_id("review").tap()
    wait_for(page, "[data-testid=round]")


def ask_referee(page):
    go(page, "/referee/parade")
    for card in ("k10", "k2", "k1"):
        page.locator(f"button[data-card='{card}']").tap()
    wait_for(page, "[data-testid=verdict][data-tone=plain]")
