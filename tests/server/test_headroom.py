"""A busy server refuses new tables, keeps its bots' levels, and bounds what it stores."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import sqlalchemy as sa

from hanpan.core.refusal import Denied
from hanpan.games import GAMES
from hanpan.server.live.headroom import MOST_QUEUE_SECONDS, Headroom
from hanpan.server.storage import commits
from hanpan.server.storage.database import connect, entries, read_url, tables
from hanpan.server.workers.batches import BatchThread
from hanpan.server.workers.process import Worker, WorkerLost
from hanpan.table.log import Table
from hanpan.table.question import Question
from hanpan.tichu import TICHU
from tests.server.test_clocks import scene  # noqa: F401
from tests.support.play import random_record
from tests.support.server import INSTANT, bearer, eventually, new_token
from tests.support.tichu import A, B, C, D, play
from tests.support.wire import play_to_the_end


def run(work):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@pytest.mark.parametrize(
    ("look", "room", "room_for_experts"),
    [
        ((0.25, 0.1, 0.1, 0), True, True),
        ((0.26, 0.26, 0, 0.01), True, True),
        ((0.27, 0.01, 0, 0), True, True),
        ((0.27, 0.26, 0, 0), False, False),
        ((0.3, 0.01, 0, 0), False, False),
        ((0.28, 0.28, 0, 0.025), False, False),
        ((0.25, 0.01, 0.22, 0), True, False),
    ],
    ids=["light", "busy", "a-little-late", "busy-and-a-little-late", "late", "queue", "experts"],
)
def test_the_load_decides_whether_there_is_room_and_room_returns(look, room, room_for_experts):
    headroom = Headroom(lambda: 100)
    for _ in range(100):
        headroom.note(*look)
    assert (headroom.has_room(False), headroom.has_room(True)) == (room, room_for_experts)
    look_for(25, headroom, busy=0)
    assert headroom.has_room(True)


def look_for(seconds, headroom, *, busy=1, queued=0):
    for _ in range(4 * seconds):
        headroom.note(0.25 + queued, busy * (0.25 + queued), 0, queued)
    return headroom.has_room(False)


def test_after_too_many_tables_a_game_that_ends_makes_room_and_a_lull_does_not():
    in_play = 900
    headroom = Headroom(lambda: in_play)
    assert not look_for(10, headroom, queued=0.03)
    assert not look_for(280, headroom, busy=0.6)
    in_play = 899
    assert headroom.has_room(False)
    in_play = 900
    assert not headroom.has_room(False)
    assert look_for(30, headroom, busy=0.6)


@pytest.mark.parametrize("busy", [0.1, 1], ids=["the-database-stalls", "a-burst-of-work"])
def test_a_server_that_is_idle_again_has_room_whatever_held_it_up(busy):
    headroom = Headroom(lambda: 25)
    assert not look_for(10, headroom, busy=busy, queued=0.25)
    assert look_for(10, headroom, busy=0.1)


def test_phones_that_drop_out_of_an_overload_do_not_lower_what_is_too_many():
    in_play = 900
    headroom = Headroom(lambda: in_play)
    assert not look_for(10, headroom, queued=0.1)
    in_play = 500
    assert look_for(10, headroom, busy=0.7)
    assert not look_for(10, headroom, queued=0.1)
    assert not look_for(10, headroom, busy=0.7)


def test_a_lobby_counts_as_in_play_and_a_table_with_nobody_there_does_not(scene):  # noqa: F811
    scene.open(moves=(), started=False)
    scene.open(here=())
    scene.open()
    assert scene.services.tables._count_in_play() == 2


def test_bots_queue_for_their_turn_and_people_do_not(scene):  # noqa: F811
    turns = scene.services.tables._turns = asyncio.Semaphore(0)
    scene.open(bots=[B, C], here=[A, D])
    scene.now += 2
    before = scene.table.seq

    async def queue_up():
        step = asyncio.create_task(scene.services.tables._schedulers[scene.table.id].step())
        while not (turns._waiters or step.done()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return step

    step = scene.run(queue_up())
    assert scene.table.seq == before
    scene.ask(D, type="move", seen=before, action={"do": "call_tichu"})
    assert (scene.table.seq, step.done()) == (before + 1, False)
    turns.release()
    scene.run(step)
    scene.wait(2)
    assert scene.table.last_mover == B


def test_a_queue_that_stands_still_leaves_no_room():
    async def watch():
        headroom = Headroom(lambda: 100)
        watching = asyncio.create_task(headroom.watch(lambda: 0, asyncio.Semaphore(0)))
        async with asyncio.timeout(60):
            while headroom.queue < MOST_QUEUE_SECONDS:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        watching.cancel()
        return headroom.has_room(False)

    assert not run(watch())


def test_a_move_with_no_pause_holds_no_turn_while_it_waits_for_others(scene, monkeypatch):  # noqa: F811
    turns, held = asyncio.Semaphore(1), []

    async def gather(*_):
        held.append(turns.locked())

    scene.services.tables._turns = turns
    monkeypatch.setattr(commits.Commits, "gather", gather)
    scene.open(bots=[B], here=[A, C, D], pace="instant")
    assert held[:1] == [False]


def test_a_move_that_waits_for_others_joins_any_commit_that_begins(monkeypatch):
    monkeypatch.setattr(commits, "GAP_SECONDS", 3600)
    written = []

    async def write(_, batch):
        written.append([row[0] for row, _ in batch])
        for _, stored in batch:
            stored.set_result(None)

    async def play_on():
        queue = commits.Commits(None, None)

        async def move(table):
            await queue.gather(table)
            await queue.append((table, 1, ""))

        await move("first")
        waiting = asyncio.create_task(move("person"))
        await asyncio.sleep(0)
        await queue.append(("bot", 1, ""))
        await asyncio.wait_for(waiting, 60)

    monkeypatch.setattr(commits.Commits, "_write", write)
    run(play_on())
    assert written == [["first"], ["bot", "person"]]


def test_a_new_tables_log_is_played_once(scene, monkeypatch):  # noqa: F811
    played, catch_up = [], Table.catch_up
    monkeypatch.setattr(Table, "catch_up", lambda *args: played.append(args) or catch_up(*args))
    scene.open(here=())
    assert len(played) == 1


def test_a_busy_server_refuses_a_new_table_but_not_a_rematch_nor_its_first_few(scene):  # noqa: F811
    live = scene.services.tables
    live.headroom.note(60, 60, 0, 0)
    scene.open()
    live._limits = type(live._limits)(tables_always_let_in=1)
    with pytest.raises(Denied, match="server_full"):
        scene.run(live.create(scene.table.setup))
    assert scene.run(live.create(scene.table.setup, is_rematch=True)).table.stage == "playing"


def test_bots_are_asked_only_when_they_have_a_choice(scene, monkeypatch):  # noqa: F811
    asked, answer = [], Question.answer
    monkeypatch.setattr(BatchThread, "ask", lambda _, question, urgent: note(question))

    async def note(question):
        asked.append((question.view.seat, question.asked))
        return answer(question)

    scene.open(bots=[B, C, D], here=[A])
    scene.wait(0.1)
    assert asked == [(D, False), (B, True)]  # only D holds a bomb


def test_a_worker_that_is_killed_or_hangs_is_started_again():
    async def jobs():
        worker = Worker(niceness=0, longest_job=60)
        try:
            first = asyncio.create_task(worker.run(time.sleep, 60))
            while not worker._running:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            worker._running[0].kill()
            with pytest.raises(WorkerLost):
                await first
            worker._longest_job = 0.01
            with pytest.raises(WorkerLost):
                await worker.run(time.sleep, 60)
            worker._longest_job = 60
            return await worker.run(abs, -1)
        finally:
            worker.close()

    assert run(jobs()) == 1


def test_seats_play_at_their_levels_from_a_cold_start_and_after_their_worker_is_killed(start_server):
    server, token = start_server(), new_token()
    players = [
        server.join(server.create(token, "parade", bots=level, settings=INSTANT), token)
        for level in ("strong", "expert")
    ]
    play_to_the_end(players[:1])
    players[1].until(lambda frame: frame["table"]["waiting"] == [0])
    for child in psutil.Process(server.process.pid).children():
        if "spawn_main" in " ".join(child.cmdline()):
            child.kill()
    play_to_the_end(players[1:])
    assert "hanpan_bot_fallbacks_total{" not in server.http.get("/metrics").text
    assert not any("bot_replaced" in text for player in players for text in player.received)


def test_a_long_game_is_never_played_through_in_the_servers_own_process(scene, monkeypatch):  # noqa: F811
    moves = random_record(TICHU, 1, rounds=8, calls=False).moves[:-1]
    monkeypatch.setattr(Table, "catch_up", lambda *_: pytest.fail("replayed here"))
    scene.open([move[:2] for move in moves], here=())
    scene.restart(0)
    assert scene.table.seq == len(moves) > 600
    game = scene.run(scene.services.tables.stored_game(scene.table))
    assert [move[:2] for move in game.record().moves] == [move[:2] for move in moves]


def test_a_tables_log_is_bounded_and_play_goes_on(start_server, seated):
    a, b, *_ = seated(start_server(table_changes=5, table_moves=10))
    assert [a.ask("sit", name=f"name {number}") for number in range(7)] == [None] * 5 + ["table_too_long"] * 2
    assert a.move(play("5r")) is None
    assert b.move({"do": "pass"}) == "table_too_long"


def test_tables_at_which_nobody_ever_moved_are_dropped_after_their_time(start_server, database, seated):
    server, token = start_server(database), new_token()
    fresh, lobby = (server.create(token) for _ in range(2))
    unplayed, played = seated(server)[0], seated(server)[0]
    assert played.move(play("5r")) is None
    server.kill()
    engine = connect(read_url(database))
    with engine.begin() as connection:
        connection.execute(
            tables.update().where(tables.c.id != fresh).values(updated=time.time() - 400 * 86_400)
        )

    def kept(column):
        with engine.connect() as connection:
            return set(connection.scalars(sa.select(column)))

    server.start()
    eventually(lambda: not kept(tables.c.id) & {lobby, unplayed.table})
    assert kept(tables.c.id) == kept(entries.c.table_id) == {fresh, played.table}
    assert [game["id"] for game in server.http.get("/_api/tables", headers=bearer(token)).json()] == [fresh]
    engine.dispose()


@pytest.mark.parametrize("query", ["seat=" + "9" * 30, "round=" + "9" * 30, "seat=-1", "round=-" + "9" * 30])
def test_a_replay_of_no_such_seat_or_round_is_refused(server, query):
    moves = random_record(GAMES["parade"].game, 1).moves
    table = server.prepare("parade", [new_token(), *["casual"] * 3], moves)
    assert server.http.get(f"/_api/tables/{table}/replay?{query}").json()["code"] in (
        "no_such_seat",
        "no_such_round",
        "field_range",
    )
