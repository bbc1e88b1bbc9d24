"""Seeded walks with double taps and mishaps: what is recorded is exactly what the player meant.

HANPAN_WALKS=N walks with N seeds instead of one.
"""

import os
import random
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from hanpan.core.game import DEALER
from hanpan.game_files import read_games
from hanpan.parade import PARADE
from hanpan.tichu import TICHU
from tests.browser import score_pad as pad
from tests.browser import tichu_taps
from tests.browser.careless import Careless
from tests.browser.fingers import double_tap, tap_once
from tests.browser.learner import guide_parts
from tests.browser.tichu_table import holding
from tests.support.play import random_moves
from tests.support.server import INSTANT, new_token

pytestmark = pytest.mark.parametrize("seed", range(int(os.environ.get("HANPAN_WALKS", "1"))))

IS_ANSWERED = "() => !document.querySelector('[aria-busy=true]')"


@pytest.fixture(autouse=True)
def network_comes_and_goes(console):
    console.allow_lost_connection()


class Table(ExitStack):
    """A seeded deal. Seat 0 is the careless player, and the others make seeded moves, only on their turns."""

    def __init__(self, server, game, players, seed, **options):
        super().__init__()
        self.server, self.rng = server, random.Random(seed)
        self.tokens = [new_token() for _ in range(players)]
        deal = next(random_moves(game, game.start(players, **options), self.rng))
        settings = INSTANT | {"cover_seconds": 0}
        self.id = server.prepare(game.name, self.tokens, [deal], options=options, settings=settings)
        self.others = {seat: server.join(self.id, self.tokens[seat]) for seat in range(1, players)}
        for other in self.others.values():
            self.callback(other.close)

    def sit(self, visit, seed, ready):
        page = visit(self.server.url, f"/t/{self.id}", before_load=holding(self.tokens[0]))
        find = page.get_by_test_id
        return Careless(page, seed, every=2, ready=find(ready), open_sheet=find("menu"))

    def others_move(self, choose):
        """Until only seat 0 is waited for. Returns the public view then, or None at the end."""
        while True:
            self.others[1].sync()
            view = self.others[1].until(lambda frame: DEALER not in frame["view"]["waiting"])["view"]
            if not any(view["waiting"]):
                return view if view["waiting"] else None
            other = self.others[max(view["waiting"])]
            frame = other.sync()
            assert other.move(choose(self.rng, frame["view"], frame["choices"])) is None

    def recorded(self):
        """The moves in seat 0's name."""
        response = self.server.http.get(f"/_api/tables/{self.id}/record")
        [record] = read_games(response.raise_for_status().text)
        return [(move.action.do, cards_of(move.action)) for move in record.moves if move.seat == 0]


def any_tichu_move(rng, view, choices):
    if view["phase"] == "grand":
        return {"do": "no_grand"}
    if view["phase"] == "exchange":
        return {"do": "exchange", "cards": rng.sample(view["hand"], 3)}
    if view["phase"] == "gift":
        return {"do": "gift", "to": (view["seat"] + 1) % 4}
    if not choices["plays"]:
        return {"do": "pass"}
    play = max(choices["plays"], key=lambda each: len(each["cards"]))
    return {"do": "play", "cards": play["cards"], "phoenix": play["phoenix"]}


def any_parade_move(rng, view, choices):
    if view["phase"] == "keep":
        return {"do": "keep", "cards": rng.choice(choices["keeps"])["cards"]}
    return {"do": "play", "card": rng.choice(choices["plays"])["card"]}


def cards_of(action):
    cards = [action.card] if hasattr(action, "card") else getattr(action, "cards", ())
    return sorted(map(str, cards))


def names(cards):
    return sorted(cards.evaluate_all("(all) => all.map((card) => card.dataset.card)"))


def tichu_move(player, step):
    """Makes the move that the page asks for, and returns it."""
    page, find = player.page, player.page.get_by_test_id
    hand = page.locator("[data-card]")
    if step == "exchange":
        given = player.rng.sample(names(hand), 3)
        for seat, card in enumerate(given, 1):
            player.tap(page.locator(f"[data-card='{card}']"))
            player.tap(find(f"slot-{seat}"))
        player.tap(find("exchange"))
        return "exchange", sorted(given)
    if step == "gift":
        player.tap(find("gift-1"), find("gift"))
        return "gift", []
    if step != "play":
        player.tap(find("no-grand" if step == "grand" else "pass"))
        return "no_grand" if step == "grand" else "pass", []
    player.tap(find("all-plays"), page.locator("dialog .content button").first)
    chosen = names(page.locator("[data-card][aria-pressed=true]"))
    with player.step():
        double_tap(find("play"))
        page.wait_for_function(PLAY_BEGUN, arg=chosen[0])
        if (readings := page.locator("[data-testid^=reading-]")).count():
            double_tap(readings.first)
        if "mahjong" in chosen:
            double_tap(find("wish-none"))
    expect(page.locator(f"[data-card='{chosen[0]}']")).to_have_count(0)
    return "play", chosen


PLAY_BEGUN = """(card) => document.querySelector('dialog, .actions[aria-busy=true]')
    || !document.querySelector(`[data-card='${card}']`)"""


def test_a_round_of_tichu(server, visit, seed):
    with Table(server, TICHU, 4, seed, target=1) as table:
        player, meant = table.sit(visit, seed, "tichu-table"), []
        page, rounds = player.page, 0
        while view := table.others_move(any_tichu_move):
            # A tie goes on to another round.
            if len(view["rounds"]) > rounds:
                rounds += 1
                player.tap(page.get_by_test_id("continue"))
            expect(page.get_by_test_id("tichu-table")).to_have_attribute("data-phase", view["phase"])
            meant.append(tichu_move(player, page.wait_for_function(tichu_taps.NEXT_STEP).json_value()))
            page.wait_for_function(IS_ANSWERED)
        expect(page.get_by_test_id("final")).to_be_visible()
        assert table.recorded() == meant
    assert player.had_every_mishap()


def test_a_game_of_parade(server, visit, seed):
    with Table(server, PARADE, 5, seed) as table:
        player, meant = table.sit(visit, seed, "parade"), []
        page = player.page
        while view := table.others_move(any_parade_move):
            step = view["phase"]
            expect(page.locator(f"[data-phase={step}][data-my-turn=true]")).to_be_visible()
            chosen = player.rng.sample(names(page.locator("[data-card]")), 1 if step == "play" else 2)
            for card in chosen:
                with player.step():
                    # Two taps on a card are the way to play it.
                    (tap_once if step == "play" else double_tap)(page.locator(f"[data-card={card}]"))
            player.tap(page.get_by_test_id(step))
            expect(page.locator(f"[data-card={chosen[0]}]")).to_have_count(0)
            meant.append((step, sorted(chosen)))
        assert table.recorded() == meant
    assert player.had_every_mishap()


def test_a_guide_shows_every_slide(server, visit, seed):
    page = visit(server.url, "/learn/parade/guide")
    guide = page.get_by_test_id("table-guide")
    player = Careless(page, seed, every=2, ready=guide)
    *slides, last = guide_parts("parade")[0]
    for slide in slides:
        with player.step():
            expect(guide).to_have_attribute("data-step", slide)
            double_tap(page.get_by_test_id("next"))
    expect(guide).to_have_attribute("data-step", last)
    assert player.had_every_mishap()


def test_a_shared_pad_counts_each_round_once(server, visit, seed):
    page = pad.start(visit(server.url, "/pad/tichu"))
    other = visit(server.url, pad.invite(page))
    ready = page.get_by_test_id("announcement")
    player = Careless(page, seed, every=2, ready=ready, open_sheet=pad.button(page, "Invite"))
    ours = 0
    for rounds in range(1, 9):
        points = player.rng.randrange(5, 100, 5)
        player.tap(
            pad.button(pad.team(page, 0), "Points"),
            pad.button(pad.dialog(page), str(points)),
            page.get_by_role("button", name="Save"),
        )
        ours += points
        pad.expect_totals(page, ours, 100 * rounds - ours)
        expect(pad.dialog(page)).to_have_count(0)
    pad.expect_totals(other, ours, 800 - ours)
    assert player.had_every_mishap()
