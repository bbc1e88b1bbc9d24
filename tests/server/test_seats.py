"""Tables with friends: sitting down, the host, spectators, and moving a seat."""

import json
import sqlite3

import pytest

from hanpan.tichu import Pass
from tests.support.server import INSTANT, bearer, eventually, new_token
from tests.support.tichu import play
from tests.support.wire import play_to_the_end


@pytest.fixture
def lobby(server):
    token = new_token()
    table = server.create(token, "parade", players=4, name="Host", settings=INSTANT)
    host, friend = server.join(table, token), server.join(table)
    assert friend.ask("sit", name=" <b>민수\u202e\0 ") is None
    return host, friend


def names(player):
    return [seat["name"] or seat["level"] or "" for seat in player.sync()["table"]["seats"]]


def test_friends_pick_seats_and_the_host_arranges_the_rest(lobby):
    host, friend = lobby
    assert names(host) == ["Host", "<b>민수", "", ""]
    assert friend.ask("sit", seat=0) == "seat_taken"
    assert friend.ask("sit", seat=9) == "no_such_seat"
    assert friend.ask("sit", seat=2, name="민수") is None
    assert host.ask("set_bot", seat=1, level="casual") is None
    assert host.ask("set_bot", seat=2, level="casual") == "seat_taken"
    assert host.ask("configure", players=3, options={"two_player_lead": False}, settings={}) is None
    assert names(friend) == ["Host", "casual", "민수"]
    assert host.ask("shuffle") is None
    assert sorted(names(friend)) == ["Host", "casual", "민수"]
    assert friend.move({"do": "play", "card": "g3"}) == "not_started"
    assert host.ask("start") is None
    assert len(friend.until(lambda frame: frame["seq"])["view"]["hand"]) == 5
    assert host.ask("shuffle") == "already_started"


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "start"},
        {"type": "shuffle"},
        {"type": "remove", "seat": 0},
        {"type": "hand_over", "seat": 1},
        {"type": "set_bot", "seat": 3, "level": "casual"},
        {"type": "configure", "players": 2, "options": {}, "settings": {}},
    ],
)
def test_only_the_host_arranges_a_table(lobby, request_):
    assert lobby[1].ask(**request_) == "host_only"


@pytest.mark.parametrize("level", ["os:system", "exec:sh", "Strong"])
def test_a_request_can_name_no_bot_but_the_four(server, lobby, level):
    assert lobby[0].ask("set_bot", seat=3, level=level) == "bad_message"
    created = server.http.post(
        "/_api/tables", json={"game": "tichu", "bots": level}, headers=bearer(new_token())
    )
    assert created.json() == {"code": "bad_message", "params": {"name": "bots"}}


def test_the_host_hands_over_and_a_removed_player_stays_out(lobby):
    host, friend = lobby
    assert host.ask("hand_over", seat=1) is None
    assert friend.ask("remove", seat=0) is None
    assert host.sync()["seat"] is None
    assert host.ask("sit") == "removed"


def test_when_the_host_leaves_somebody_else_is_host(lobby):
    host, friend = lobby
    assert host.ask("leave") is None
    assert friend.sync()["table"]["host"] == 1


def test_a_table_is_never_made_smaller_than_its_company(server, lobby):
    host, _ = lobby
    server.join(host.table).ask("sit")
    assert host.ask("configure", players=2, options={}, settings={}) == "too_many_seated"
    assert host.ask("configure", players=3, options={}, settings={}) is None
    assert server.join(host.table).ask("sit") == "table_full"


def test_a_code_finds_the_table_as_typed_until_the_game_is_over_and_a_rematch_keeps_the_company(
    server, lobby
):
    host, friend = lobby
    code = host.frame["table"]["code"]
    typed = f"{code[:3]} - {code[3:]}".translate({ord("0") + digit: 0xFF10 + digit for digit in range(10)})
    assert server.http.get(f"/_api/codes/{typed}").json()["id"] == host.table
    host.ask("configure", players=2, options={}, settings=INSTANT)
    assert host.ask("rematch") == "not_over"
    host.ask("start")
    play_to_the_end([host, friend])
    assert (friend.ask("rematch"), host.ask("rematch")) == (None, None)
    assert server.http.get(f"/_api/codes/{code}").json()["code"] == "no_such_code"
    again = server.join(host.frame["table"]["rematch"], host.token)
    assert (again.frame["table"]["stage"], names(again)) == ("lobby", ["Host", "<b>민수"])


def test_a_spectator_sees_no_hand_and_can_do_nothing(server, seated):
    a, *_ = seated(server, seats=(None, None, None, "casual"))
    watcher = server.join(a.table)
    assert (watcher.frame["view"]["hand"], watcher.frame["choices"]) == ([], None)
    assert a.sync()["table"]["spectators"] == 1
    assert watcher.move(play("5r")) == watcher.ask("ticket") == watcher.ask("cover", seat=0) == "not_seated"
    assert watcher.ask("sit", seat=3) == "already_started"


def test_a_phrase_goes_to_everybody_by_its_name_and_not_in_floods(server, seated):
    a, b, _, _ = seated(server)
    for _ in range(20):
        a.send(type="say", phrase="nice")
    assert b.next("said") == {"type": "said", "seat": 0, "phrase": "nice"}
    assert a.next("refused")["refusal"]["code"] == "too_fast"


def test_a_seat_moves_to_another_device_once_and_no_secret_is_stored_or_logged(server, seated):
    a, b, _, _ = seated(server)
    a.ask("ticket")
    ticket, tablet, stranger = a.answer["ticket"], server.join(a.table), server.join(a.table)
    assert b.ask("claim", ticket=ticket) == "already_seated"
    assert tablet.ask("claim", ticket=f"{ticket[:4]} {ticket[4:]}") is None
    assert stranger.ask("claim", ticket=ticket) == "bad_ticket"
    assert (tablet.frame["seat"], tablet.frame["table"]["host"], a.sync()["view"]["hand"]) == (0, 0, [])
    assert a.move(play("5r")) == "not_seated"
    assert tablet.move(play("5r")) is None
    assert b.move(Pass()) is None
    assert [game["id"] for game in server.http.get("/_api/tables", headers=bearer(tablet.token)).json()] == [
        a.table
    ]

    stored = "".join(sqlite3.connect(server.database.removeprefix("sqlite:///")).iterdump())
    everywhere = stored + server.log.read_text() + json.dumps(b.received + stranger.received)
    assert not any(secret in everywhere for secret in (a.token, tablet.token, b.token, ticket))


def my_games(player, server):
    return [game["id"] for game in server.http.get("/_api/tables", headers=bearer(player.token)).json()]


def test_a_returner_is_let_in_over_the_wire_and_the_old_browser_learns_why(server, seated):
    a, b, c = seated(server, seats=(None, None, None, "casual"), cover_seconds=0)
    hand = a.frame["view"]["hand"]
    a.close()
    b.until(lambda frame: not frame["table"]["seats"][0]["online"])
    again = server.join(a.table)
    again.ask("ask_seat", seat=0)
    [ask] = b.sync()["table"]["asks"]
    assert (ask["deciders"], again.frame["view"]["hand"]) == ([1, 2], [])
    for player in (b, c):
        player.ask("let_in", visitor=ask["visitor"])
    assert (again.sync()["view"]["hand"], my_games(again, server), my_games(a, server)) == (
        hand,
        [a.table],
        [],
    )
    old = server.join(a.table, a.token)
    old.send(type="ping")
    me = old.next("pong")["visitor"]
    assert old.frame["table"]["former"] == [{"visitor": me, "name": "", "seat": 0, "why": "moved"}]


def test_a_discarded_game_leaves_the_list_until_it_is_taken_back(server, seated):
    [a] = seated(server, seats=(None, "casual", "casual", "casual"))
    assert (a.ask("discard"), my_games(a, server)) == (None, [])
    assert (a.ask("back"), my_games(a, server)) == (None, [a.table])


def test_a_watcher_of_a_game_against_bots_finds_a_lobby_at_the_rematch(server):
    token = new_token()
    table = server.create(token, "parade", players=2, bots="casual", settings=INSTANT)
    player, watcher = server.join(table, token), server.join(table)
    play_to_the_end([player])
    player.ask("rematch")
    assert server.join(watcher.sync()["table"]["rematch"], watcher.token).ask("sit") is None


def test_a_listed_table_is_offered_while_it_has_room_and_somebody_is_there(server, lobby):
    host, friend = lobby

    def offered():
        return [table for table in server.http.get("/_api/open-tables").json() if table["id"] == host.table]

    assert (offered(), friend.ask("list", listed=True)) == ([], "host_only")
    host.ask("list", listed=True)
    [table] = offered()
    assert (table["game"], table["seats"][table["host"]]["name"]) == ("parade", "Host")
    host.ask("configure", players=2, options={}, settings={})
    assert offered() == []
    friend.ask("leave")
    assert len(offered()) == 1
    host.close()
    eventually(lambda: offered() == [])
    server.join(host.table, host.token).ask("start")
    assert offered() == []


def test_somebody_alone_is_told_when_a_spectator_comes(server, seated):
    [player] = seated(server, seats=(None, "casual", "casual", "casual"))
    assert not player.frame["table"]["alone"]["watched"]
    spectator = server.join(player.table)
    spectator.close()
    assert spectator.frame["table"]["alone"]["watched"]
    assert player.until(lambda frame: frame["table"]["spectators"])["table"]["alone"]["watched"]
