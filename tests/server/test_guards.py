"""Bad input, limits and headers."""

import json
import socket

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hanpan import Refusal, explain
from tests.support.server import Player, Server, bearer, eventually, new_token
from tests.support.tichu import play

LIMITS = {"messages_per_second": 5, "sockets_per_address": 12, "sockets_per_player": 2, "spectators": 2}


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = LIMITS | {"wrong_codes_per_minute": 2, "new_tables_per_hour": 2, "idle_seconds": 1}
    with Server(
        tmp_path_factory.mktemp("strict"), arguments=["--origin=https://hanpan.test/"], **limits
    ) as running:
        yield running


def refusal(player):
    answer = player.next("refused")
    assert explain(Refusal(**answer["refusal"]), "ko")
    return answer["refusal"]["code"]


values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["5r", "Ab", "phoenix"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)
actions = st.fixed_dictionaries(
    {
        "do": st.sampled_from(
            ["play", "pass", "exchange", "gift", "deal", "collect", "call_grand", "no_grand", "keep"]
        )
    },
    optional=dict.fromkeys(["cards", "phoenix", "wish", "to", "hands"], values),
)
moves = st.fixed_dictionaries(
    {
        "type": st.just("move"),
        "key": st.integers(0).map(str),
        "seen": st.integers(-1, 12),
        "action": actions | values,
    }
)
others = st.fixed_dictionaries(
    {
        "type": st.sampled_from(
            ["move", "preview", "start", "remove", "set_bot", "configure", "claim", "rematch", "x"]
        )
    },
    optional=dict.fromkeys(["key", "seat", "cards", "id", "ticket", "level", "settings"], values),
)
messages = (moves | others | values).map(json.dumps) | st.binary(max_size=20) | st.text(max_size=20)


def test_malformed_and_out_of_order_messages_change_and_stall_nothing(server, seated):
    a, b, c, _ = seated(server)
    before = c.sync()

    @settings(max_examples=300, suppress_health_check=list(HealthCheck))
    @given(messages)
    def send(message):
        b.socket.send(message)
        answer = b.next("refused", "previewed", "done")
        assert answer["type"] != "done"
        assert answer["type"] == "previewed" or answer["refusal"]["code"] != "server_error"

    send()
    assert c.sync() == before
    assert a.move(play("5r")) is None


def test_an_oversized_message_is_refused_and_a_huge_one_ends_the_socket(server, seated):
    a, b, _, _ = seated(server)
    assert a.ask("sit", name="x" * 5000) == "message_too_large"
    assert a.ask("sit", name="x" * 21) == "name_too_long"
    b.socket.send("x" * 100_000)
    with pytest.raises(ConnectionClosed) as closed:
        b.next("never")
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009
    assert a.move(play("5r")) is None


@pytest.mark.parametrize(
    ("table", "token", "code"),
    [
        ("nothere", new_token(), "no_such_table"),
        ("a%00b", new_token(), "no_such_table"),
        ("x", "short", "bad_message"),
    ],
    ids=["unknown", "nul", "token"],
)
def test_a_socket_that_cannot_be_served_is_told_why(server, table, token, code):
    assert refusal(Player(server, table, token)) == code


@pytest.mark.parametrize(
    ("method", "path", "content", "status", "code"),
    [
        ("POST", "/_api/tables", b"{", 422, "bad_message"),
        ("POST", "/_api/tables", b'{"game": "\xff"}', 400, "bad_message"),
        ("POST", "/_api/tables", b'{"game": "go"}', 422, "unknown_game"),
        ("POST", "/_api/tables", b'{"game": "tichu", "name": "\\ud800"}', 422, "bad_message"),
        ("POST", "/_api/tables", b'{"game": "parade", "players": 7}', 422, "player_count"),
        ("POST", "/_api/tables", b'{"game": "tichu", "settings": {"turn_seconds": 1}}', 422, "field_range"),
        ("POST", "/_api/judge", b'{"game": "tichu", "play": "\\ud800"}', 422, "unknown_card"),
        (
            "POST",
            "/_api/judge",
            b'{"game": "tichu", "card_points": [50, 50], "first": 1e30}',
            422,
            "field_type",
        ),
        ("GET", "/_api/codes/12345", b"", 422, "bad_code"),
        ("GET", "/_api/tables/1' OR '1'='1/record", b"", 404, "no_such_table"),
        ("GET", "/content/nothing.json", b"", 404, "not_found"),
        ("GET", "/_api/nothing", b"", 404, "not_found"),
    ],
)
def test_a_bad_request_gets_a_refusal(server, method, path, content, status, code):
    headers = bearer(new_token()) | {"Content-Type": "application/json"}
    response = server.http.request(method, path, content=content, headers=headers)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert explain(Refusal(**response.json()), "ko")


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"POST /_api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 999999999\r\n\r\n")
        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("version", [{}, {"Hanpan-Version": "1"}])
@pytest.mark.parametrize("route", ["POST tables", "GET site", "POST pads/5a", "GET clubs/5a", "POST club"])
def test_a_page_that_is_too_old_is_told_to_reload(server, version, route):
    method, path = route.split()
    response = httpx.request(
        method, f"{server.url}/_api/{path}", headers=version, trust_env=False, timeout=60
    )
    code = "새로고침해 주세요 · please reload the page" if "/" in path else "engine_gone"
    assert (response.status_code, response.json()["code"]) == (409, code)


def test_my_games_need_a_token(server):
    assert server.http.get("/_api/tables").status_code == 401


def test_pages_carry_a_content_security_policy(server):
    response = server.http.get("/")
    assert "<!doctype html>" in response.text.lower()
    assert response.headers["content-security-policy"].startswith("default-src 'self';")
    assert (response.headers["cache-control"], response.headers["referrer-policy"]) == (
        "no-cache",
        "no-referrer",
    )


def test_moves_are_counted_and_the_log_is_json(server, seated):
    before = server.metric("hanpan_moves_total")
    seated(server)[0].move(play("5r"))
    server.create(new_token())
    assert server.metric("hanpan_moves_total") > before
    assert "table_created" in [json.loads(line)["event"] for line in server.log.read_text().splitlines()]


def test_a_socket_from_another_site_is_refused(strict, seated):
    a, *_ = seated(strict)
    for origin in ("https://evil.test", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            Player(strict, a.table, a.token, origin=origin)
    for origin in (strict.url, "https://hanpan.test"):
        strict.join(a.table, a.token, origin=origin).close()


def test_a_flood_is_refused_and_others_play_on(strict, seated):
    a, b, _, _ = seated(strict)
    for _ in range(90):
        b.send(type="ping")
    assert refusal(b) == "too_fast"
    assert a.move(play("5r")) is None


def test_spectators_and_old_tabs_cannot_crowd_out_a_player(strict, seated):
    a, *_ = seated(strict)
    others = [strict.join(a.table), strict.join(a.table)]
    assert refusal(Player(strict, a.table, new_token())) == "too_many_spectators"
    others += [strict.join(a.table, a.token), strict.join(a.table, a.token)]
    assert refusal(a) == "too_many_tabs"
    assert others[-1].move(play("5r")) is None
    for other in others:
        other.close()


def test_one_address_has_only_so_many_sockets_tables_and_guesses(strict, seated):
    players = [player for _ in range(3) for player in seated(strict)]
    assert refusal(Player(strict, players[0].table, new_token())) == "too_many_sockets"
    made = [
        strict.http.post("/_api/tables", json={"game": "tichu"}, headers=bearer(new_token()))
        for _ in range(3)
    ]
    assert [response.status_code for response in made] == [200, 200, 429]
    right = f"/_api/codes/{made[0].json()['code']}"
    assert [strict.http.get(right).status_code for _ in range(4)] == [200] * 4
    assert [strict.http.get("/_api/codes/000000").status_code for _ in range(3)] == [404, 404, 429]
    assert strict.http.get(right).json()["code"] == "too_many_guesses"


def test_an_idle_table_leaves_memory_and_comes_back(strict, seated):
    players = seated(strict)
    players[0].move(play("5r"))
    view = players[0].frame["view"]
    for player in players:
        player.close()
    eventually(lambda: strict.metric("hanpan_tables") == 0)
    assert strict.join(players[0].table, players[0].token).frame["view"] == view


def test_metrics_are_for_this_machine_unless_they_are_opened(server, start_server):
    through_a_proxy = {"X-Forwarded-For": "192.0.2.7"}
    assert server.http.get("/metrics").status_code == 200
    assert server.http.get("/metrics", headers=through_a_proxy).status_code == 403
    opened = start_server(arguments=["--open-metrics"])
    assert opened.http.get("/metrics", headers=through_a_proxy).status_code == 200
