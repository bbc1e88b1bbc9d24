"""Sets of deals on the wire: what is listed, and what is never sent."""

import json
import re
from random import Random

import pytest

from hanpan.games import GAMES
from hanpan.service.routes import ROUTES
from tests.support.caller import Caller
from tests.support.server import Player, bearer, new_token

CARD = re.compile(r'"([2-9TJQKA][rgbs]|[kpyrgb]\d+|mahjong|dog|phoenix|dragon)"')


def begin(caller, id, name="Mina"):
    return caller.post(f"/sets/{id}/table", name=name, pace="instant")["id"]


def finish(caller, table, game):
    seat, rng = caller.server.join(table, caller.token), Random(1)

    def is_asked(frame):
        return frame["table"]["stage"] == "over" or frame["seat"] in frame["table"]["waiting"]

    while (frame := seat.until(is_asked))["table"]["stage"] != "over":
        seat.move(GAMES[game].any_move(frame["view"], frame["choices"], rng), seen=frame["seq"])
        seat.sync()
    seat.close()


@pytest.mark.parametrize("game", GAMES)
def test_no_card_of_a_set_is_sent_without_a_listed_attempt(server, game):
    mina, stranger = Caller(server), Caller(server)
    made = mina.post("/sets", game=game, deals=2)
    id, finished = made["id"], begin(mina, made["id"])
    finish(mina, finished, game)
    mina.get(f"/reviews/{finished}/1/0/positions")
    going_on = begin(mina, id)
    assert CARD.search(json.dumps(mina.first_frame(going_on)))

    shown = stranger.get(f"/sets/{id}")
    [row] = shown["tables"][0]["rows"]
    assert [(cell["finished"], cell["score"]) for cell in row["cells"]] == [(True, None), (False, None)]
    assert not re.search(f"{finished}|{going_on}|seed", json.dumps(shown))

    # Every route, with the set's id and with those of Mina's tables, as if she had passed them on.
    parts = {"round": 1, "seat": 0, "seq": 5, "deal": 1, "entrant": row["entrant"], "name": game}
    for route in ROUTES:
        for known in (id, finished, going_on) if route.path != "/sets/{id}/table" else ():
            path = re.sub(r"\{(\w+)\}", lambda name, id=known: str(parts.get(name[1], id)), route.path)
            for headers in (bearer(stranger.token), {}):
                answer = server.http.request(route.method, f"/_api{path}", json={}, headers=headers)
                assert not CARD.search(answer.text), path
                assert answer.status_code < 500, path
    assert stranger.get(f"/tables/{finished}/record")["code"] == "private_attempt"
    assert stranger.post(f"/reviews/{finished}/1/0/retry", seq=5)["code"] == "private_attempt"
    assert stranger.post(f"/reviews/{finished}/1/0/challenge")["code"] == "private_attempt"
    for table in (finished, going_on):
        watcher = Player(server, table, new_token())
        assert watcher.receive()["refusal"]["code"] == "private_attempt"
        watcher.close()
    assert len(mina.get(f"/sets/{id}")["tables"][0]["rows"]) == 1

    seat = server.join(going_on, mina.token)
    assert [seat.ask("ticket"), seat.ask("cover", seat=0)] == ["own_attempt"] * 2
    assert [seat.ask("take_back"), seat.ask("discard")] == ["no_take_back_here", None]
    seat.close()
    assert mina.post(f"/tables/{going_on}/analysis")["code"] == "hints_off"
    assert begin(mina, id) == going_on

    begin(stranger, id, "Peeker")
    rows = mina.get(f"/sets/{id}")["tables"][0]["rows"]
    assert [(row["name"], [bool(cell) for cell in row["cells"]]) for row in rows] == [
        ("Mina", [True, True]),
        ("Peeker", [True, False]),
    ]


def test_a_server_has_its_own_daily_deal_and_keeps_its_table_over_a_restart(start_server, postgres, server):
    own = start_server(postgres.new_database())
    mina, bo = Caller(own), Caller(own)

    def first_view(caller):
        return caller.first_frame(begin(caller, caller.get("/daily/parade")["id"], ""))["view"]

    view = first_view(mina)
    assert view["log"][0]["line"] != first_view(Caller(server))["log"][0]["line"]
    finish(mina, begin(mina, mina.get("/daily/parade")["id"]), "parade")
    before = mina.get("/daily/parade")
    own.restart()
    assert mina.get("/daily/parade") == before
    assert before["tables"][0]["rows"][0]["place"] == 1
    assert first_view(bo)["log"][0] == view["log"][0]
    assert [row["number"] for row in mina.get("/daily/parade")["tables"][0]["rows"]] == [1, 2]
    assert mina.get("/sets/parade-2999-01-01")["code"] == "no_such_set"
