"""The engine, as it is packed into the exported site and run by Chromium, held equal to a server."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from hanpan import DEALER, Move
from hanpan.games import GAMES
from hanpan.service.replays import stored_record
from hanpan.service.routes import ROUTES
from hanpan.service.sets.par import play_par
from hanpan.service.sets.terms import Terms
from hanpan.table.log import Entry, move_entries
from hanpan.table.setup import Chair, Settings, Setup
from tests.browser import in_browser as taps
from tests.browser.checks import THINKING
from tests.support import corpus
from tests.support.server import INSTANT, bearer, new_token

SEEDED = {"seed": "the same", "last_round": 1}
BY_CHANCE = {"updated", "now", "since", "ahead", "total", "entrant"}
"""Times, and what follows from a set's seed, which each host draws for itself."""


def start_engine(visit, site, game):
    page = visit(site, f"/daily/{game}", before_load=taps.with_probe)
    expect(page.get_by_test_id("start")).to_be_visible(timeout=THINKING)
    return page


def store_table(page, id, record, chairs, by_bot=()):
    options, settings = record.new_state().options, Settings(**INSTANT)
    setup = Setup(
        game=record.game.name,
        options=options,
        settings=settings,
        chairs=chairs,
        host="me",
        started=True,
        **SEEDED,
    )
    log = [Entry(0, setup).dumps(), *move_entries(record.moves, 0, by_bot)]
    rows = {"entries": [[[id, number], body] for number, body in enumerate(log)]}
    page.evaluate("(rows) => probe.store(rows)", rows)
    return id


class Transcript:
    """What a host answers, but for what must differ: ids, a table's code, and the time."""

    def __init__(self, send):
        self._send, self._ids, self.lines = send, [], []

    def note_id(self, id):
        self._ids.append(id)
        return id

    def ask(self, path, body=None):
        method = "GET" if body is None else "POST"
        content = body if isinstance(body, str) else "" if body is None else json.dumps(body)
        status, text, media_type = self._send(method, path, content)
        answer = json.loads(text) if media_type == "application/json" else text
        for each in answer if isinstance(answer, list) else [answer]:
            if isinstance(each, dict) and "id" in each:
                self.note_id(each["id"])
                each.pop("code", None)
        path = re.sub(r"(differences/\d+/).*", r"\1ENTRANT", path)
        self.lines.append((method, self._plain(path), content[:300], status, self._plain(answer)))
        return answer

    def _plain(self, value):
        if isinstance(value, dict):
            return {key: self._plain(each) for key, each in value.items() if key not in BY_CHANCE}
        if isinstance(value, list):
            return [self._plain(each) for each in value]
        for id in self._ids if isinstance(value, str) else ():
            value = value.replace(id, "ID")
        return value


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_the_corpus_gets_the_same_answers(visit, exported_site, start_server, spec):
    server = start_server()  # On the shared one, other tests play the daily deal.
    page, token = start_engine(visit, exported_site, spec.name), new_token()

    def to_server(method, path, content):
        answer = server.http.request(
            method, f"/_api{path}", content=content, headers=bearer(token), timeout=600
        )
        return answer.status_code, answer.text, answer.headers["Content-Type"].partition(";")[0]

    def on_server(record):
        seats = [token, *["casual"] * (record.players - 1)]
        return there.note_id(server.prepare(spec.name, seats, record.moves, options=record.options, **SEEDED))

    def in_browser(record):
        chairs = (Chair(player="me"), *[Chair(level="casual")] * (record.players - 1))
        return here.note_id(store_table(page, "mytable", record, chairs))

    there = Transcript(to_server)
    here = Transcript(lambda *request: page.evaluate("(request) => probe.answer(...request)", list(request)))
    corpus.run(spec, there.ask, on_server)
    corpus.run(spec, here.ask, in_browser)
    for in_engine, in_server in zip(here.lines, there.lines, strict=True):
        assert in_engine == in_server

    assert [line for line in here.lines if line[3] >= 500] == []
    answered = {
        f"{method} {path.partition('?')[0]}" for method, path, _, status, _ in here.lines if status == 200
    }
    patterns = (f"{route.method} {re.sub(r'{.*?}', '[^/]+', route.path)}" for route in ROUTES)
    assert [each for each in patterns if not any(re.fullmatch(each, asked) for asked in answered)] == []


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_bots_make_the_same_moves_and_the_same_par(visit, exported_site, server, spec):
    game, token = spec.name, new_token()
    page, levels = start_engine(visit, exported_site, game), [spec.levels[-1], spec.usual_level, "casual"]
    deal = [Move(DEALER, spec.game.dealer_move(spec.game.start(4), Random(3)))]
    seat = server.join(there := server.prepare(game, [token, *levels], deal, **SEEDED), token)
    assert seat.ask("cover", seat=0) is None
    seat.until(lambda frame: frame["table"]["stage"] == "over")
    seat.close()
    played = stored_record(server.http.get(f"/_api/tables/{there}/record", headers=bearer(token)).text)

    # Up to the person's first move, the order of the moves depended on when their request arrived.
    first = next(place for place, move in enumerate(played.moves) if move.seat == 0)
    chairs = (Chair(player="me", covered="asked"), *(Chair(level=level) for level in levels))
    store_table(page, "mytable", replace(played, moves=played.moves[: first + 1]), chairs, {first})
    taps.go(page, "/t/mytable")
    expect(page.locator("[data-testid=review][href*=mytable]")).to_be_attached(timeout=THINKING)
    assert page.evaluate("probe.ask('GET', '/tables/mytable/record')") == played.dumps()

    taps.go(page, f"/daily/{game}")
    page.get_by_test_id("start").tap()
    taps.wait_for(page, "[data-card]")
    kept = {id: json.loads(text) for (_, id), text in page.evaluate("probe.stored('texts')")}
    [daily] = [id for id in kept if game in id]
    terms = Terms(**kept.pop(daily))
    assert terms.cards(1).moves[0].action == spec.game.dealer_move(spec.game.start(), Random(daily))
    [attempt] = [note[0] for note in kept.values() if isinstance(note[0], dict)]
    assert (attempt["par"], attempt["weights"]) == (play_par(terms, 1).result, spec.weights())
