"""Friends at one table, each in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, PHONE_SIDEWAYS, SMALL_PHONE, assert_fits
from tests.browser.gathering import choose, hurry, open_table, outcome, sit_down, table_id
from tests.browser.parade_table import NAMES

GUESTS = [("ko", SMALL_PHONE), ("en", PHONE_SIDEWAYS), ("ko", PHONE), ("en", SMALL_PHONE), ("ko", PHONE)]


class Party:
    """Phones in seat order, on a server of their own. `taps` is the module that knows the game's screen."""

    def __init__(self, server, visit, game, taps):
        self.server, self.visit, self.taps = server, visit, taps
        self.host = visit(server.url, f"/new/{game}")
        self.phones = [self.host]
        self.watcher = None
        hurry(self.host)
        choose(self.host, "A bot steps in after", "When asked")

    def gather(self, players):
        route = open_table(self.host, NAMES[0]).partition("#")[2]
        for name, (lang, size) in zip(NAMES[1:players], GUESTS, strict=False):
            self.phones.append(sit_down(self.visit(self.server.url, route, lang=lang, size=size), name))
        expect(self.host.locator("[data-kind=person]")).to_have_count(players)
        self.host.get_by_test_id("start").tap()
        self.table = table_id(self.host)
        self.watcher = self.server.join(self.table)

    def on_turn(self):
        """The phone that the table is waiting for, or None when the game is over."""
        frame = self.watcher.until(
            lambda frame: frame["table"]["stage"] == "over" or max(frame["table"]["waiting"], default=-1) >= 0
        )
        return None if frame["table"]["stage"] == "over" else self.phones[frame["table"]["waiting"][0]]

    def play(self, moves=None):
        """Taps until so many more moves are made, or to the end."""
        made = 0
        while made != moves and (phone := self.on_turn()):
            self.tap_one_move(phone)
            made += 1

    def tap_one_move(self, phone):
        seq = self.watcher.frame["seq"]
        while (step := phone.wait_for_function(self.taps.NEXT_STEP).json_value()) == "continue":
            self.taps.take_turn(phone, step)
        self.taps.take_turn(phone, step)
        # The Mah Jong and the Phoenix ask one more question each.
        while (step := phone.evaluate(self.taps.NEXT_STEP)) in ("wish-none", "reading"):
            self.taps.take_turn(phone, step)
        self.watcher.until(lambda frame: frame["seq"] > seq)

    def reload_one(self):
        phone = self.on_turn()
        phone.wait_for_function(self.taps.NEXT_STEP)
        hand = cards_of(phone)
        phone.reload()
        phone.wait_for_function(self.taps.NEXT_STEP)
        assert cards_of(phone) == hand

    def play_with_one_offline(self):
        """The phone that has just moved drops out. The others play on, and see that they wait for it."""
        phone = self.on_turn()
        self.tap_one_move(phone)
        phone.context.set_offline(True)
        expect(phone.get_by_test_id("offline")).to_be_visible()
        while (other := self.on_turn()) not in (phone, None):
            self.tap_one_move(other)
        witness = self.phones[self.phones.index(phone) - 1]
        expect(witness.get_by_test_id("notice")).to_contain_text(NAMES[self.phones.index(phone)])
        assert_fits(witness)
        phone.context.set_offline(False)
        expect(phone.get_by_test_id("offline")).to_have_count(0)

    def kill_and_restart(self):
        self.on_turn().wait_for_function(self.taps.NEXT_STEP)
        before = self.watcher.sync()
        self.watcher.close()
        self.server.kill()
        for phone in self.phones:
            expect(phone.get_by_test_id("offline")).to_be_visible()
        self.server.start()
        self.watcher = self.server.join(self.table)
        assert (self.watcher.frame["seq"], self.watcher.frame["view"]) == (before["seq"], before["view"])
        for phone in self.phones:
            expect(phone.get_by_test_id("offline")).to_have_count(0)

    def play_through_trouble(self, calm_moves):
        for trouble in (self.reload_one, self.play_with_one_offline, self.kill_and_restart):
            self.play(calm_moves)
            trouble()
        self.play()
        self.watcher.close()
        return outcome(self.server, self.table)


def cards_of(phone):
    return phone.locator("[data-card]").evaluate_all("(all) => all.map((card) => card.dataset.card)")
