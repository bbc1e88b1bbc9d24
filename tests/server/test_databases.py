"""Full, lost, shared, copied and old databases."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import hanpan.server.app  # noqa: F401 - every part of the server declares its tables
from hanpan.server.storage.database import metadata, open_database, read_url
from hanpan.server.storage.store import Store
from hanpan.service.errors import StoreDown
from hanpan.tichu import Pass
from tests.support import loops
from tests.support.logs import exchange
from tests.support.server import bearer, eventually
from tests.support.tichu import play
from tests.support.wire import play_to_the_end

SAMPLES = Path(__file__).parents[1] / "samples"


def test_the_migrations_build_what_the_code_expects(database):
    engine = open_database(read_url(database))
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_full_disk_refuses_the_move_and_says_so_and_play_goes_on_when_there_is_space(start_server, seated):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to stop one process from writing")
    server = start_server()
    a, b, _, _ = seated(server)
    seq = b.sync()["seq"]
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert a.move(play("5r")) in ("store_full", "store_down")
    assert b.sync()["seq"] == seq
    assert server.http.get("/healthz").status_code == 503
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert a.move(play("5r")) is None

    Path(server.database.removeprefix("sqlite:///")).unlink()
    assert b.move(Pass()) == "store_down"
    assert server.http.get("/healthz").status_code == 503


def test_the_words_of_a_full_database_are_recognised(tmp_path):
    store = Store(read_url(str(tmp_path / "full.db")))

    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.execute(sa.text("INSERT INTO entries VALUES ('t', 0, :body)"), {"body": "x" * 10**6})

    with pytest.raises(StoreDown, match="store_full"):
        loops.run(store.run(overfill))
    store.close()


def test_two_processes_serve_one_table_through_a_lost_database_and_a_death(start_server, postgres, seated):
    database = postgres.new_database()
    first, second = start_server(database), start_server(database)
    a, c = seated(first, seats=(None, "casual", None, "casual"), cover_seconds=0)
    c.close()
    a.until(lambda frame: not frame["table"]["seats"][2]["online"])
    c = second.join(c.table, c.token)
    for player in (a, c):
        player.until(lambda frame: all(seat["online"] for seat in frame["table"]["seats"]))
    c.send(type="say", phrase="hello")
    assert a.next("said")["seat"] == 2

    postgres.stop()
    try:
        assert a.move(play("5r")) == "store_down"
    finally:
        postgres.start()
    eventually(lambda: a.move(play("5r")) is None)
    c.until(lambda frame: frame["view"]["trick"])

    first.kill()
    a = second.join(a.table, a.token)
    assert play_to_the_end([a, c], rounds=1)["view"]["rounds"]


def test_a_backup_made_while_serving_is_whole_and_moves_between_kinds(
    hanpan, server, seated, start_server, postgres, tmp_path
):
    a, *_ = seated(server)
    a.move(play("5r"))
    copies = [tmp_path / "one.db", postgres.new_database(), tmp_path / "two 한판.db"]
    outcomes = [
        hanpan("backup", to, "--db", source)
        for source, to in zip([server.database, *copies], copies, strict=False)
    ]
    assert [outcome.code for outcome in outcomes] == [0, 0, 0]
    assert len({outcome.out.split(" to ")[0] for outcome in outcomes}) == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["one.db", "two 한판.db"]
    assert start_server(f"sqlite:///{copies[2]}").join(a.table, a.token).frame["view"] == a.frame["view"]

    for to in copies[:2]:
        assert "left as it is" in hanpan("backup", to, "--db", server.database).err
    assert "nothing in" in hanpan("backup", tmp_path / "new.db", "--db", tmp_path / "typo.db").err
    assert not (tmp_path / "typo.db").exists()


def test_a_database_of_every_released_version_opens_whole(start_server, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "database-1.sql").read_text("utf-8"))
        old.execute("UPDATE tables SET updated = ?", [time.time()])  # or its lobby would be past its time
        old.commit()
    server, token = start_server(f"sqlite:///{tmp_path / 'old.db'}"), "the-sample-players-own-token"
    games = {game["stage"]: game for game in server.http.get("/_api/tables", headers=bearer(token)).json()}
    assert {stage: game["game"] for stage, game in games.items()} == {
        "lobby": "parade",
        "playing": "tichu",
        "over": "parade",
    }
    assert server.join(games["lobby"]["id"], token).frame["table"]["seats"][0]["name"] == "민수"
    assert '"points"' in server.http.get(f"/_api/tables/{games['over']['id']}/record").text
    assert server.join(games["playing"]["id"], token).frame["view"]["wish"] == 2
    assert "민수" in json.dumps(exchange(server, "pad", "5a" * 12).json(), ensure_ascii=False)
    [results] = server.http.get("/_api/sets/21c4a73f0c63b901", headers=bearer(token)).json()["tables"]
    assert [row["name"] for row in results["rows"]] == ["민수"]
    assert server.http.get("/_api/reviews/u62372d7ae88203c4f7d4b18/1/0").status_code == 200
