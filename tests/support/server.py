"""Real server processes on loopback, and players that talk to them as a page does."""

import asyncio
import itertools
import json
import os
import re
import secrets
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import asdict

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hanpan.bots import LEVELS
from hanpan.core.record import Move
from hanpan.games import GAMES
from hanpan.server.bench.client import updated
from hanpan.server.storage.database import read_url
from hanpan.server.storage.peers import Peers
from hanpan.server.storage.store import Store
from hanpan.server.storage.tables import TableStore
from hanpan.server.version import HEADER, VERSION
from hanpan.table.log import Entry, Table, move_entries
from hanpan.table.setup import Chair, Settings, Setup, hashed

PATIENCE = 60
AS_A_PAGE = {HEADER: str(VERSION)}
INSTANT = {"pace": "instant", "window_ms": 0}
# Tests tap faster than people, and all from one address.
ROOMY = {
    "messages_per_second": 100_000,
    "requests_per_minute": 10**7,
    "new_tables_per_hour": 10**6,
    "tables_always_let_in": 10**6,
}


def new_token():
    return secrets.token_urlsafe(24)


def eventually(true):
    deadline = time.monotonic() + PATIENCE
    while not true():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)


class Server:
    """`hanpan serve` in a process of its own. It keeps its port and its database over restarts."""

    def __init__(self, folder, database=None, arguments=(), module="hanpan", **limits):
        self.database = database or f"sqlite:///{folder / 'hanpan.db'}"
        self.log = folder / f"server-{secrets.token_hex(3)}.log"
        self.port, self._module = 0, module
        self._arguments = [*arguments, *(f"--limit={name}={value}" for name, value in limits.items())]
        self.process = None
        self.http = None

    @property
    def arguments(self):
        return ["serve", f"--port={self.port}", f"--db={self.database}", *self._arguments]

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", self._module, *self.arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env=os.environ | {"HANPAN_LANG": "en"},
            )
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.log.read_text()
        self.url, self.port = address[0], int(address[1])
        self.http = self.http or httpx.Client(
            base_url=self.url, headers=AS_A_PAGE, timeout=PATIENCE, trust_env=False
        )
        self.http.get("/healthz").raise_for_status()
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    def create(self, token, game="tichu", **wanted):
        """A table made as a page makes it. Returns its id."""
        response = self.http.post("/_api/tables", json={"game": game, **wanted}, headers=bearer(token))
        return response.raise_for_status().json()["id"]

    def prepare(self, game, seats, moves=(), *, names=(), options=None, settings=INSTANT, by_bot=(), **more):
        """A game in progress, with scripted `(seat, action)` moves already made. Returns its id.

        Each of `seats` is a bot's level or a person's token.
        """
        chairs = [
            Chair(level=seat) if seat in LEVELS else Chair(player=hashed(seat), name=name)
            for seat, name in itertools.zip_longest(seats, names, fillvalue="")
        ]
        setup = Setup(
            game=game,
            options=GAMES[game].game.start(len(seats), **(options or {})).options,
            settings=Settings(**settings),
            chairs=tuple(chairs),
            host=next(chair.player for chair in chairs if chair.player),
            started=True,
            **more,
        )
        id = secrets.token_hex(8)
        now = time.time()
        log = [
            Entry(now, setup).dumps(),
            *move_entries((Move(move[0], move[1]) for move in moves), now, by_bot),
        ]
        store = Store(read_url(self.database))
        loop = asyncio.new_event_loop()  # run on another thread: Playwright has a loop running on this one
        with ThreadPoolExecutor(1) as thread:
            thread.submit(
                loop.run_until_complete,
                TableStore(store, Peers()).create(Table.load(GAMES, id, None, log), log, False),
            ).result()
        loop.close()
        store.close()
        return id

    def join(self, table, token=None, **options):
        """A socket at the table, which has had its first frame."""
        player = Player(self, table, token or new_token(), **options)
        player.until(lambda frame: True)
        return player

    def metric(self, name):
        return float(re.search(rf"^{re.escape(name)} (.+)$", self.http.get("/metrics").text, re.MULTILINE)[1])


def bearer(token):
    return AS_A_PAGE | {"Authorization": f"Bearer {token}"}


class Player:
    def __init__(self, server, table, token, **options):
        self.token, self.table = token, table
        self.frame = None
        self.received = []
        """Every message so far, as it was on the wire."""
        self._unread = []
        self._open = ExitStack()
        address = f"ws://127.0.0.1:{server.port}/_api/tables/{table}/socket?version={VERSION}"
        self.socket = self._open.enter_context(connect(address, proxy=None, max_queue=None, **options))
        with suppress(ConnectionClosed):  # a refusal can come first
            self.send(type="hello", token=token)

    def close(self):
        self._open.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=PATIENCE):
        self._unread = self._unread or self.socket.recv(timeout).split("\n")
        self.received.append(self._unread.pop(0))
        message = json.loads(self.received[-1])
        if message["type"] == "update":
            message = updated(self.frame, message)
        if message["type"] == "frame":
            self.frame = message
        return message

    def next(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def until(self, wanted):
        """The first frame, from the present one on, that is as wanted."""
        while not (self.frame and wanted(self.frame)):
            message = self.receive()
            assert not message.get("final"), message
        return self.frame

    def sync(self):
        """The latest frame that the server has sent."""
        self.send(type="ping")
        self.next("pong")
        return self.frame

    def ask(self, type, **request):
        """Send a request. Returns the code of its refusal, or None when it is done."""
        self.send(**{"type": type, "key": secrets.token_hex(4), **request})
        self.answer = self.next("done", "refused")
        return self.answer.get("refusal", {}).get("code")

    def move(self, action, **request):
        """Make a move, chosen in the latest frame unless `seen` says otherwise."""
        request.setdefault("seen", None if "seen" in request else self.sync()["seq"])
        return self.ask("move", action=action if isinstance(action, dict) else asdict(action), **request)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that neither kill it nor meet its limits."""
    with Server(tmp_path_factory.mktemp("server"), **ROOMY) as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts servers of the test's own: `start_server(database=None, **limits)`."""
    with ExitStack() as running:
        yield lambda database=None, **limits: running.enter_context(
            Server(tmp_path, database, **ROOMY | limits)
        )


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The address of an empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'hanpan.db'}"
    return request.getfixturevalue("postgres").new_database()
