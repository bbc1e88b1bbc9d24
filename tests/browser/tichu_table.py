"""A scripted Tichu deal on the real server: seat 0 is a phone, and the test plays the other three."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

from hanpan.core.game import DEALER
from hanpan.tichu.rules.actions import Deal, Exchange, NoGrand, Pass, Play
from hanpan.tichu.rules.notation import cards
from tests.support.server import INSTANT, new_token

HANDS = [
    cards("mahjong 2r 3g 7r 7g 7b 7s Jr Jg Ar Ag dog phoenix dragon"),
    cards("2g 2b 3r 3b 4r 4g 5r 5g 6r 8r 8g 9r Tr Kr"),
    cards("2s 3s 4b 5b 6g 6b 8b 9g Tg Jb Qr Qg Kg Ab"),
    cards("4s 5s 6s 8s 9b 9s Tb Ts Js Qb Qs Kb Ks As"),
]
NAMES = {"en": ["Mina", "Ben", "Alexandra Richardson", "<b>Dan"], "ko": ["지민", "민수", "서연", "도윤"]}


# Keeps what appears only for a moment, so that a slow machine cannot miss it.
NOTE_GLIMPSES = """{
    const seen = (window.glimpses = {});
    const fleeting = {
        splash: '[data-testid=splash]',
        phrase: '[data-testid=phrase]',
        top: '[data-testid=top]',
        verdict: '.bad [data-testid=verdict]',
        toast: '.toast',
    };
    new MutationObserver(() => {
        for (const [id, selector] of Object.entries(fleeting)) {
            const text = document.querySelector(selector)?.textContent;
            if (text) (seen[id] ??= new Set()).add(text);
        }
    }).observe(document, { subtree: true, childList: true, characterData: true });
}"""


def opening(stage, hands=HANDS):
    """The moves that lead to the "grand" decision, the "exchange", or "play" with exactly `hands`."""
    if stage != "play":
        declined = [(seat, NoGrand()) for seat in range(4)] if stage == "exchange" else []
        return [(DEALER, Deal(tuple(hands))), *declined]
    # Each hand's last three cards come to it in the exchange.
    gifts = [tuple(hands[(seat + step) % 4][-step] for step in (1, 2, 3)) for seat in range(4)]
    dealt = [hand[:-3] + given for hand, given in zip(hands, gifts, strict=True)]
    return [*opening("exchange", dealt), *((seat, Exchange(given)) for seat, given in enumerate(gifts))]


def move(text):
    return Pass() if text == "pass" else Play.of(text)


def holding(token):
    """For `before_load`: the phone already has this secret."""
    saved = json.dumps({"v": 1, "data": token})
    return lambda page: page.add_init_script(f"localStorage.setItem('hanpan.token', {json.dumps(saved)})")


class ScriptedTable(ExitStack):
    def __init__(self, server, visit, stage="play", moves=(), *, hands=HANDS, lang="en", **wanted):
        """`moves` are `(seat, "9r 9g")` or `(seat, action)`. Keywords: `settings`, `options`, `visit`'s."""
        super().__init__()
        tokens = [new_token() for _ in range(4)]
        script = [(seat, move(each) if isinstance(each, str) else each) for seat, each in moves]
        self.id = server.prepare(
            "tichu",
            tokens,
            opening(stage, hands) + script,
            names=NAMES[lang],
            settings=INSTANT | wanted.pop("settings", {}),
            options=wanted.pop("options", None),
        )
        self.others = {seat: server.join(self.id, tokens[seat]) for seat in (1, 2, 3)}
        for other in self.others.values():
            self.callback(other.close)
        prepare_phone = wanted.pop("before_load", lambda page: None)

        def before_load(page):
            holding(tokens[0])(page)
            page.add_init_script(NOTE_GLIMPSES)
            prepare_phone(page)

        self.page = visit(server.url, f"/t/{self.id}", lang=lang, before_load=before_load, **wanted)
        self.verdict = self["verdict"]
        expect(self.verdict).to_be_visible()

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def card(self, card):
        return self.page.locator(f"[data-card='{card}']")

    def pick(self, text):
        for card in text.split():
            self.card(card).tap()

    def play(self, text):
        self.pick(text)
        self["play"].tap()

    def expect_selected(self, text):
        chosen = self.page.locator("[data-card][aria-pressed=true]")
        expect(chosen).to_have_count(len(text.split()))
        assert chosen.evaluate_all("(all) => all.map((card) => card.dataset.card)") == text.split()

    def expect_glimpse(self, kind, text):
        """A splash, phrase, top play, toast or refusal ("verdict") with this text is or has been shown."""
        shown = "([id, text]) => [...(glimpses[id] ?? [])].some((each) => each.includes(text))"
        self.page.wait_for_function(shown, arg=[kind, text])

    def other_moves(self, seat, action, *, on_turn=True):
        player = self.others[seat]
        if on_turn:
            player.sync()
            player.until(lambda frame: seat in frame["view"]["waiting"])
        assert player.move(move(action) if isinstance(action, str) else action) is None

    def others_pass(self, *seats):
        for seat in seats:
            self.other_moves(seat, "pass")

    def seen_by_others(self, wanted):
        """Waits until the public view is as wanted, and returns it."""
        return self.others[2].until(lambda frame: wanted(frame["view"]))["view"]
