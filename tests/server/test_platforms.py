"""What the server assumes of Windows, macOS, PostgreSQL and Uvicorn."""

import socket
import struct
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect as connect_socket

from hanpan.server.storage.database import connect, read_url
from tests.support.server import INSTANT, Server, eventually, new_token
from tests.support.wire import play_to_the_end

ROOT = Path(__file__).parents[2]


def answers(url, **options):
    with suppress(httpx.TransportError):
        return httpx.get(url, trust_env=False, **options).is_success


def test_on_windows_resets_and_too_many_connections_do_not_end_the_server(tmp_path):
    with Server(tmp_path, module="tests.support.as_on_windows") as server, ExitStack() as stack:
        table = server.create(new_token())
        players = [server.join(table) for _ in range(2)]
        with connect_socket(f"ws://127.0.0.1:{server.port}/_api/tables/{table}/socket", proxy=None) as third:
            assert "server_full" in third.recv(60)
        crowd = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in range(40)
        ]
        assert crowd[-1].recv(1) == b""
        assert players[0].sync()["table"]["id"] == table
        for each in crowd:
            each.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        stack.close()
        eventually(lambda: answers(f"{server.url}/healthz"))


def test_sqlite_asks_macos_for_a_full_sync(tmp_path):
    engine = connect(read_url(str(tmp_path / "a.db")))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def test_a_space_in_the_password_stops_no_bot_and_the_password_is_never_logged(start_server, postgres):
    server, token = (
        start_server(postgres.new_database().replace("hanpan@", "hanpan:open sesame@")),
        new_token(),
    )
    player = server.join(server.create(token, "parade", bots="casual", settings=INSTANT), token)
    assert play_to_the_end([player])["view"]["winners"]
    assert "sesame" not in server.log.read_text()


def test_uvicorn_is_new_enough_to_notice_a_vanished_phone():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (least,) = (int(each.removeprefix("uvicorn>=0.")) for each in wanted if each.startswith("uvicorn"))
    assert least >= 44
