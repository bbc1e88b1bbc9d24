"""A round that people played, put to the static site's referee play by play."""

from playwright.sync_api import expect

from hanpan.core.record import Record
from hanpan.core.words import say
from hanpan.games import spec_named
from hanpan.tichu import DOG, DRAGON, MAHJONG, PHOENIX
from tests.browser.checks import SMALL_PHONE, THINKING

RANKS = "  23456789TJQKA"


def rounds(folder):
    """Each round as its plays: the trick before the play, and what the table took the play for."""
    for path in sorted(folder.glob("*.tch")):
        read = spec_named("tichu").read_log(path.read_text("utf-8", "replace"))
        for record in (each for each in read if isinstance(each, Record)):
            state, plays = record.new_state(), []
            for move in record.moves:
                trick = [played.combination for played in state.round.trick] if state.phase != "deal" else []
                for event in state.apply(move.seat, move.action):
                    if event.kind == "played":
                        plays.append((trick, event.combination))
                if state.phase == "deal" and plays:
                    yield plays
                    plays = []


def has_everything(plays):
    cards = {card for _, play in plays for card in play.cards}
    is_phoenix_beaten = any(trick and trick[-1].cards == (PHOENIX,) for trick, _ in plays)
    has_bomb = any(play.kind == "bomb" for _, play in plays)
    return cards >= {DOG, DRAGON, MAHJONG, PHOENIX} and is_phoenix_beaten and has_bomb


def named(play):
    return say("en", "combination", kind=play.kind, rank=play.rank, size=len(play.cards))


def tap(page, cards):
    for card in cards:
        page.locator(f"button[data-card='{card}']").tap()


def phoenix_of(trick):
    """The answer to the page's question about a Phoenix on top."""
    if trick[-1].phoenix:
        return RANKS[trick[-1].phoenix]
    under = trick[-2].cards[0] if len(trick) > 1 else "led"
    return under if under in ("led", MAHJONG) else under[0]


def test_every_play_of_a_real_round_gets_the_tables_verdict(visit, exported_site, shared):
    plays = next(filter(has_everything, rounds(shared / "games")))
    page = visit(exported_site, "/referee/tichu", size=SMALL_PHONE)
    verdict, questions = page.get_by_test_id("verdict"), page.locator(".segments button")
    for trick, play in plays:
        questions.nth(1 if trick else 0).tap()
        page.get_by_role("button", name="Start again").tap()
        if trick:
            tap(page, trick[-1].cards)
            page.get_by_test_id("place-play").tap()
        tap(page, play.cards)
        if page.get_by_test_id("phoenix").count():
            page.get_by_test_id("phoenix").select_option(phoenix_of(trick))
        said = (
            f"the {named(play)} beats the {named(trick[-1])}" if trick else f"you may lead the {named(play)}"
        )
        expect(verdict).to_contain_text(f"Yes, {said}.", timeout=THINKING)
        expect(verdict).to_have_attribute("data-tone", "yes")
