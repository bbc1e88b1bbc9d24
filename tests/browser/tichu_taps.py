"""Plays Tichu by taps alone, from any seat, as a beginner would: the first thing that the page offers."""

NEXT_STEP = """() => {
    const find = (id) => document.querySelector(`[data-testid=${id}]`);
    if (find('compare')) return 'final'; // a deal of a set ends with no winner
    const sheet = ['final', 'position', 'continue', 'wish-none'].find(find);
    if (sheet) return sheet;
    if (document.querySelector('[data-testid^=reading-]')) return 'reading';
    const table = find('tichu-table')?.dataset;
    if (table?.turn !== 'true' || document.querySelector('[aria-busy=true]')) return null;
    return table.phase === 'play' && !find('all-plays') ? 'pass' : table.phase;
}"""
"""Evaluates to what the page wants next, to null while it waits, and to "final" at the end."""

PLAY_ANSWERED = """(held) => document.querySelectorAll('[data-card]').length !== held
    || document.querySelector('dialog, [data-turn=false], .bad [data-testid=verdict]')"""


def take_turn(page, step):
    """Makes the taps for a step that NEXT_STEP has named."""
    button, hand = page.get_by_test_id, page.locator("[data-card]")
    if step == "grand":
        button("no-grand").tap()
    elif step == "exchange":
        for index in range(3):
            hand.nth(index).tap()
            page.locator("[data-testid^=slot-]").nth(index).tap()
        button("exchange").tap()
    elif step == "gift":
        page.locator("[data-testid^=gift-]").first.tap()
        button("gift").tap()
    elif step == "reading":
        page.locator("[data-testid^=reading-]").first.tap()
    elif step == "play":
        held = hand.count()
        pick_a_play(page)
        button("play").tap()
        page.wait_for_function(PLAY_ANSWERED, arg=held)
    else:
        button(step).tap()


def pick_a_play(page):
    shortcuts = page.locator("[data-testid=shortcut][aria-pressed=false]")
    if shortcuts.count():
        shortcuts.first.tap()
    else:
        page.get_by_test_id("all-plays").tap()
        page.locator("dialog .content button").first.tap()
