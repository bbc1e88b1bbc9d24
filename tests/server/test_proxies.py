"""What a visitor can and cannot do through the real Caddy, and through a tunnel."""

import socket

import pytest
from websockets.sync.client import connect

from hanpan.server.version import VERSION
from tests.support.server import bearer, eventually, new_token

CLAIMS = ["X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP", "True-Client-IP"]


def claiming(address):
    return dict.fromkeys(CLAIMS, address) | {"Forwarded": f"for={address}"}


@pytest.fixture(params=["caddy", "tunnel"])
def proxied(request):
    limits = {"new_tables_per_hour": 2, "sockets_per_address": 1}
    if request.param == "caddy":
        return request.getfixturevalue("behind_caddy")(**limits)
    shared = request.getfixturevalue("share")(**limits)
    return shared.server, shared.site


def test_each_visitor_is_counted_by_their_own_address_and_reads_no_metrics(proxied):
    (server, site), token = proxied, new_token()

    def create(visitor, claimed):
        headers = bearer(token) | claiming(claimed)
        return site.request("POST", "/_api/tables", json={"game": "tichu"}, visitor=visitor, headers=headers)

    made = [create("127.0.0.2", claimed) for claimed in ("192.0.2.1", "192.0.2.2", "127.0.0.1", "192.0.2.3")]
    assert [each.status_code for each in made] == [200, 200, 429, 429]
    assert create("127.0.0.3", "127.0.0.2").status_code == 200

    def join(visitor, claimed):
        return connect(
            f"wss://{site.host}/_api/tables/{made[0].json()['id']}/socket?version={VERSION}",
            sock=socket.create_connection(("127.0.0.1", site.port), source_address=(visitor, 0)),
            ssl=site.trusting,
            origin=site.url.rstrip("/"),
            additional_headers=claiming(claimed),
        )

    for_table = f'{{"type": "hello", "token": "{token}"}}'
    with join("127.0.0.2", "192.0.2.1") as first, join("127.0.0.3", "192.0.2.1") as other:
        for phone in (first, other):
            phone.send(for_table)
            assert '"seat":0' in phone.recv(60)
        with join("127.0.0.2", "192.0.2.2") as second:
            assert "too_many_sockets" in second.recv(60)

    for headers in ({}, claiming("127.0.0.1"), claiming("::1"), {"Connection": ", ".join(CLAIMS)}):
        assert site.request("GET", "/metrics", visitor="127.0.0.1", headers=headers).status_code == 403
    assert server.http.get("/metrics").status_code == 200
    assert "Secure" in site.request("POST", "/_api/token/keep", headers=bearer(token)).headers["set-cookie"]


def test_caddy_logs_no_secret_while_the_server_is_away(behind_caddy, tmp_path):
    (server, site), token, key = behind_caddy(), new_token(), "5a" * 12
    server.kill()
    headers = bearer(token) | {"Hanpan-Keys": key, "Cookie": f"hanpan-token={token}"}
    assert site.request("POST", "/_api/pad", json={}, headers=headers).status_code == 502
    log = tmp_path / "caddy.log"
    eventually(lambda: "/_api/pad" in log.read_text())
    assert [secret for secret in (token, key) if secret in log.read_text()] == []
