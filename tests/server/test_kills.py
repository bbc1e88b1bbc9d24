"""The fault run: servers are killed at random moments while tables are played as fast as they go.

HANPAN_KILLS sets how often; `docs/performance.md` has the long run.
"""

import json
import os
import random
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Event

import httpx
import pytest
import sqlalchemy as sa
from websockets.exceptions import WebSocketException

from hanpan.games import GAMES
from hanpan.server.bench.autoplay import any_move
from hanpan.server.storage.database import connect, entries, read_url
from hanpan.table.log import Table, request_key
from hanpan.table.setup import hashed
from tests.support.forked import ForkedServer
from tests.support.server import PATIENCE, ROOMY, Player, new_token

KILLS = int(os.environ.get("HANPAN_KILLS", 6))
SETTINGS = {"pace": "instant", "window_ms": 20, "cover_seconds": 0}
COMPANIES = [("tichu", 4, 4), ("tichu", 4, 2), ("parade", 3, 3), ("parade", 5, 2)]
LOST = (OSError, WebSocketException, httpx.TransportError, EOFError)


class Phone:
    """Reconnects to any server, and resends what was not answered, as the page does."""

    def __init__(self, servers, table, token):
        self.servers, self.table, self.token = servers, table, token
        self.rng = random.Random(token)
        self.done, self.refused, self.shown = {}, set(), {}
        self.unanswered, self.resent, self.progress_at = None, 0, time.monotonic()

    def play(self):
        while True:
            assert time.monotonic() - self.progress_at < 3 * PATIENCE, f"table {self.table} has stalled"
            with suppress(*LOST):
                player = Player(self.rng.choice(self.servers), self.table, self.token)
                try:
                    return self._play_on(player)
                finally:
                    player.close()
            time.sleep(0.1)

    def _play_on(self, player):
        if self.unanswered:
            self.resent += 1
            player.send(**self.unanswered)
        while True:
            message = player.receive()
            if message["type"] == "frame":
                assert message["seq"] >= max(self.shown, default=0), (
                    "a move that was shown has been taken back"
                )
                if message["seq"] not in self.shown:
                    self.shown[message["seq"]], self.progress_at = message["view"]["hand"], time.monotonic()
            elif message["type"] == "done":
                self.done[message["key"]], self.unanswered = self.unanswered["action"], None
            else:
                assert message["refusal"]["code"] == "stale_move", message
                self.refused.add(message["key"])
                self.unanswered = None
            if player.frame and not self.unanswered:
                if player.frame["table"]["stage"] == "over":
                    return self
                if action := any_move(player.frame, self.rng):
                    self.unanswered = {
                        "type": "move",
                        "key": secrets.token_hex(6),
                        "seen": player.frame["seq"],
                        "action": action,
                    }
                    player.send(**self.unanswered)


def keep_playing(servers, company, enough):
    game, players, people = company
    phones = []
    while not enough.is_set():
        tokens = [new_token() for _ in range(people)]
        options = {"target": 100} if game == "tichu" else {}
        table = servers[0].prepare(
            game, tokens + ["random"] * (players - people), options=options, settings=SETTINGS
        )
        with ThreadPoolExecutor(people) as hands:
            phones += hands.map(Phone.play, [Phone(servers, table, token) for token in tokens])
    return phones


def check(phone, bodies):
    stored = [json.loads(body) for body in bodies]
    assert max(Counter(entry["key"] for entry in stored if "key" in entry).values()) == 1
    moves = {entry["key"]: entry["move"] for entry in stored if "key" in entry}
    player = hashed(phone.token)
    for key, action in phone.done.items():
        assert {name: value for name, value in action.items() if value}.items() <= moves[
            request_key(player, key)
        ].items()
    assert not any(request_key(player, key) in moves for key in phone.refused)
    table = Table.load(GAMES, phone.table, None, bodies[:1])
    for body in bodies[1:]:
        table.catch_up([body])
        hand = list(table.state.view(table.setup.seat_of(player)).hand)
        assert phone.shown.get(table.seq, hand) == hand
    assert table.stage == "over"


@pytest.fixture
def servers(database, tmp_path):
    with ExitStack() as running:
        count = 1 if database.startswith("sqlite") else 2
        yield [running.enter_context(ForkedServer(tmp_path, database, **ROOMY)) for _ in range(count)]


def test_no_acknowledged_move_is_lost_or_doubled_and_every_table_finishes(servers, database):
    rng, enough = random.Random(1), Event()
    with ThreadPoolExecutor(len(COMPANIES)) as tables:
        playing = [tables.submit(keep_playing, servers, company, enough) for company in COMPANIES]
        try:
            for _ in range(KILLS):
                time.sleep(rng.uniform(0.15, 0.6))
                rng.choice(servers).restart()
        finally:
            enough.set()
        phones = [phone for company in playing for phone in company.result()]
    engine = connect(read_url(database))
    with engine.connect() as connection:
        for phone in phones:
            query = (
                sa.select(entries.c.body).where(entries.c.table_id == phone.table).order_by(entries.c.number)
            )
            check(phone, connection.scalars(query).all())
    engine.dispose()
    acknowledged, resent = sum(len(phone.done) for phone in phones), sum(phone.resent for phone in phones)
    finished = len({phone.table for phone in phones})
    print(f"{KILLS} kills, {finished} tables, {acknowledged} acknowledged, {resent} resent")
    assert acknowledged > 20
