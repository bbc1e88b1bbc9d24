"""Parade on a phone: scripted deals, and playing by taps."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from hanpan import DEALER
from hanpan.parade import DECK, cards
from hanpan.parade.rules.actions import Deal, Play

NAMES = ["Mina", "민수", "Alexandra Richardson", "<b>Dan", "서연", "Eve"]

NEXT_STEP = """() => {
    const table = document.querySelector('[data-testid=parade]')?.dataset;
    if (table?.phase === 'over') return 'final';
    return table?.myTurn === 'true' ? table.phase : null;
}"""


def scripted(hands, line, plays="", pile=""):
    """A deal that seat 0 starts, then `plays` in turn. The other cards fill the hands and the pile."""
    hands, line, pile = [cards(hand) for hand in hands], cards(line), cards(pile)
    spare = [card for card in DECK if not any(card in named for named in (*hands, line, pile))]
    hands = tuple((*hand, *(spare.pop() for _ in range(5 - len(hand)))) for hand in hands)
    moves = [(turn % len(hands), Play(card)) for turn, card in enumerate(cards(plays))]
    return [(DEALER, Deal(hands, line, (*pile, *spare), 0)), *moves]


def take_turn(page, step):
    """Plays the first card of the hand, or keeps the first two, and waits until the table has moved."""
    hand = page.locator("[data-card]")
    card = page.locator(f"[data-card={hand.first.get_attribute('data-card')}]")
    card.tap()
    if step == "play":
        card.tap()
    else:
        hand.nth(1).tap()
        page.get_by_test_id("keep").tap()
    expect(card).to_have_count(0)


def play_to_the_end(page):
    while (step := page.wait_for_function(NEXT_STEP).json_value()) != "final":
        take_turn(page, step)


def final_points(page):
    """By seat, as the result shows them. Skips what is left of the reveal."""
    skip, result = page.get_by_test_id("skip"), page.get_by_test_id("result")
    expect(skip.or_(result)).to_be_visible()
    if skip.count():
        # On a slow machine the reveal may end by itself just now.
        with suppress(PlaywrightTimeout):
            skip.tap(timeout=5000)
    expect(result).to_be_visible()
    rows = sorted(result.get_by_role("listitem").all(), key=lambda row: row.get_attribute("data-seat"))
    return tuple(int(row.get_by_test_id("points").inner_text()) for row in rows)
