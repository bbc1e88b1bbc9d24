"""Clocks, cover and bots at one table, run in this process on a clock that the test moves."""

import asyncio
import copy
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from hanpan.core.record import Move
from hanpan.server.api import socket
from hanpan.server.api.services import Services
from hanpan.server.limits import Limits
from hanpan.server.storage.database import read_url
from hanpan.server.storage.store import Store
from hanpan.server.workers import bot_pool
from hanpan.service.live.connection import Connection
from hanpan.service.live.handler import RequestHandler
from hanpan.table.due import GRACE_SECONDS
from hanpan.table.log import move_entries
from hanpan.table.setup import Chair, Settings, Setup
from hanpan.table.timing import bot_seconds, countdown
from hanpan.tichu import Pass
from tests.support.play import reshuffled
from tests.support.tichu import A, B, C, D, opening, play

LED = [*opening("mahjong 5r", "Ab", "", "7r 7g 7b 7s"), (A, play("5r"))]
ALL_PASSED = [*LED, *((seat, Pass()) for seat in (B, C, D))]


class Scene:
    def __init__(self, folder, monkeypatch):
        self.now, self._url = 1_000_000.0, read_url(str(folder / "hanpan.db"))
        monkeypatch.setattr(time, "time", lambda: self.now)
        self.loop = asyncio.new_event_loop()
        self.services = Services(Store(self._url), Limits())

    def run(self, work):
        """On another thread, since a browser test may have left a loop running on this one."""
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(self.loop.run_until_complete, work).result()

    def open(self, moves=LED, bots=(), here=(A, B, C, D), started=True, **settings):
        chairs = [Chair(level="casual") if seat in bots else Chair(player=f"p{seat}") for seat in range(4)]
        setup = Setup(
            game="tichu",
            options={},
            settings=Settings(**settings),
            chairs=tuple(chairs),
            host="p0",
            started=started,
        )
        self.live = self.run(
            self.services.tables.create(setup, move_entries((Move(*move) for move in moves), self.now))
        )
        self.handlers = {}
        for seat in here:
            self.enter(seat)

    def enter(self, seat):
        client = Connection(f"p{seat}")
        self.handlers[seat] = RequestHandler(self.services, self.live, client, "here"), client
        self.handlers[seat][0].begin()
        self.run(self.handlers[seat][0].end_cover())
        self.wait(0)

    def leave(self, seat):
        self.live.leave(self.handlers.pop(seat)[1])
        self.wait(0)

    def ask(self, seat, /, **request):
        message = socket._MESSAGES.validate_json(json.dumps({"key": f"k{self.table.length}", **request}))
        self.run(self.handlers[seat][0].answer(message))

    def wait(self, seconds):
        """Let the time pass, and the scheduler do all that is then due."""

        async def settle():
            scheduler = self.services.tables._schedulers[self.table.id]
            scheduler.stop()
            while await scheduler.step() == 0:
                pass

        self.now += seconds
        self.run(settle())

    def restart(self, seconds):
        self.stop()
        self.now += seconds
        self.services = Services(Store(self._url), Limits())
        self.live = self.run(self.services.tables.get(self.table.id))
        for seat in list(self.handlers):
            self.enter(seat)

    def stop(self):
        self.run(self.services.close())
        self.services.store.close()

    @property
    def table(self):
        return self.live.table

    def covered(self, seat):
        return bool(self.table.setup.chairs[seat].covered)


@pytest.fixture
def scene(tmp_path, monkeypatch):
    scene = Scene(tmp_path, monkeypatch)
    yield scene
    scene.stop()
    scene.loop.close()


def test_without_a_time_limit_nobody_times_out(scene):
    scene.open()
    scene.wait(86_400)
    assert (scene.table.waiting, scene.covered(B), countdown(scene.table, scene.now)) == ((B,), False, None)


def test_a_deadline_does_not_move_while_another_player_keeps_reconnecting(scene):
    scene.open(bots=[A, C], here=[D], turn_seconds=90, cover_seconds=0)
    for elapsed in (20, 40, 60, 80):
        scene.leave(D)
        scene.wait(20)
        scene.enter(D)
        assert countdown(scene.table, scene.now).remaining_ms == (90 - elapsed) * 1000
    scene.wait(9.9)
    assert scene.table.waiting == (B,)
    scene.wait(0.2)
    assert scene.table.waiting == (C,)


def test_a_call_does_not_restart_the_clock(scene):
    scene.open(turn_seconds=30)
    scene.wait(10)
    scene.ask(D, type="move", seen=scene.table.seq, action={"do": "call_tichu"})
    assert countdown(scene.table, scene.now).remaining_ms == 20_000


def test_a_bot_covers_somebody_offline_and_hands_the_seat_back(scene):
    scene.open()
    scene.leave(B)
    scene.wait(59)
    assert (scene.covered(B), scene.table.waiting) == (False, (B,))
    scene.wait(2)
    assert scene.covered(B)
    assert scene.table.waiting != (B,)
    scene.enter(B)
    assert not scene.covered(B)


def test_cover_can_be_asked_for_oneself_or_for_somebody_offline(scene):
    scene.open(cover_seconds=0)
    with pytest.raises(ValueError, match="still_here"):
        scene.ask(A, type="cover", seat=B)
    scene.leave(B)
    scene.wait(3600)
    assert not scene.covered(B)
    scene.ask(A, type="cover", seat=B)
    scene.ask(C, type="cover", seat=C)
    scene.enter(C)
    assert (scene.covered(B), scene.covered(C)) == (True, True)
    scene.ask(C, type="back")
    assert not scene.covered(C)


def test_a_lobby_counts_its_hosts_absence_from_when_a_guest_began_to_wait(scene):
    scene.open([], here=[A], started=False)
    scene.leave(A)
    scene.wait(600)
    scene.enter(C)
    scene.wait(GRACE_SECONDS - 1)
    assert scene.table.setup.host == "p0"
    scene.wait(1)
    assert scene.table.setup.host == "p2"


def test_somebody_whose_clock_ran_out_twice_has_their_seat_again_when_they_reconnect(scene):
    scene.open(opening("", "", "", "")[:1], bots=[B, C, D], here=[A], turn_seconds=30)
    for _ in range(2):
        scene.wait(31)
    assert scene.covered(A)
    scene.leave(A)
    scene.enter(A)
    assert not scene.covered(A)


def test_a_game_against_bots_waits_for_its_player(scene):
    scene.open(bots=[B, C, D], here=[A], turn_seconds=10)
    scene.leave(A)
    scene.wait(86_400)
    assert (scene.table.seq, scene.covered(A)) == (len(LED), False)
    scene.enter(A)
    scene.wait(2)
    assert scene.table.seq > len(LED)


def test_the_trick_stays_open_for_the_window_and_no_longer(scene):
    scene.open(ALL_PASSED)
    scene.wait(1.9)
    assert (scene.table.state.phase, countdown(scene.table, scene.now).kind) == ("collect", "window")
    scene.wait(0.2)
    assert scene.table.waiting == (A,)


@pytest.mark.parametrize(("moves", "whole"), [(LED, 30_000), (ALL_PASSED, 2000)], ids=["turn", "window"])
def test_after_a_restart_clocks_and_windows_start_afresh_and_then_run_out(scene, moves, whole):
    scene.open(moves, turn_seconds=30)
    scene.wait(1.5)
    scene.restart(600)
    assert (scene.table.seq, countdown(scene.table, scene.now).remaining_ms) == (len(moves), whole)
    scene.wait(whole / 1000 + 0.1)
    assert scene.table.seq == len(moves) + 1


def test_a_bots_pace_varies_but_not_with_its_cards(scene):
    scene.open(bots=[B])
    pause = bot_seconds(scene.table, B)
    assert len({bot_seconds(scene.table, seat) for seat in range(4)}) == 4
    twin = copy.copy(scene.table)
    twin.state = reshuffled(twin.state, None, random.Random(1))
    assert bot_seconds(twin, B) == pause
    scene.wait(pause - 0.01)
    assert scene.table.waiting == (B,)
    scene.wait(0.02)
    assert scene.table.waiting == (C,)


@pytest.mark.parametrize("fault", ["raises", "hangs", "illegal", "silent"])
def test_a_failing_bot_does_not_stall_its_table(scene, monkeypatch, fault):
    released = threading.Event()
    answers = {
        "raises": lambda: 1 / 0,
        "hangs": released.wait,
        "illegal": lambda: play("5r"),
        "silent": lambda: None,
    }
    monkeypatch.setattr(bot_pool.Question, "answer", lambda *_: answers[fault]())
    scene.services.tables.bots._quick._longest_batch = 0.05
    scene.open(bots=[B])
    scene.wait(2)
    released.set()
    assert scene.table.waiting == (C,)
    assert '{"seat":1,"type":"bot_replaced"}' in scene.handlers[A][1]._outbox


def test_a_client_that_reads_nothing_is_hung_up_on_and_holds_up_nobody(scene):
    scene.open()
    for number in range(300):
        scene.ask(A, type="sit", name=f"name {number}")
    client = scene.handlers[B][1]
    assert scene.table.setup.chairs[A].name == "name 299"
    (backlog,) = iter(lambda: scene.run(client.next_message()), None)
    assert backlog.count("\n") + 1 == 100
