"""What the server assumes of Windows, macOS, PostgreSQL, nginx and Uvicorn."""

import os
import re
import shutil
import socket
import ssl
import struct
import subprocess
import tomllib
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect as connect_socket

from hanpan.server.limits import Limits
from hanpan.server.storage.database import connect, read_url
from hanpan.server.version import VERSION
from tests.support.server import INSTANT, Server, bearer, eventually, new_token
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


@pytest.fixture
def nginx(tmp_path, start_server):
    """The manual's example, before a server, with only its ports and files changed."""
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if program is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("nginx is not installed")
    server = start_server()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=hanpan -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "public-server.md").read_text("utf-8"), re.S)[1]
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    changes = {
        "443": f"127.0.0.1:{port}",
        "/etc/ssl/hanpan": tmp_path,
        "/var/log/nginx": tmp_path,
        "8000": server.port,
        "http {": "http {" + folders,
    }
    text = re.sub("|".join(map(re.escape, changes)), lambda found: str(changes[found[0]]), text)
    (tmp_path / "nginx.conf").write_text(text)
    command = [
        program,
        "-p",
        tmp_path,
        "-c",
        "nginx.conf",
        "-e",
        "error.log",
        "-g",
        "daemon off; pid nginx.pid;",
    ]
    with subprocess.Popen(command) as running:
        try:
            eventually(lambda: answers(f"https://127.0.0.1:{port}/healthz", verify=False))
            yield server, f"127.0.0.1:{port}"
        finally:
            running.terminate()


def test_the_nginx_example_carries_sockets_and_logs_no_secret(nginx, tmp_path):
    (server, address), token, secret = nginx, new_token(), "5a" * 12
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with httpx.Client(base_url=f"https://{address}", verify=False, trust_env=False, timeout=60) as site:
        table = site.post("/_api/tables", json={"game": "tichu"}, headers=bearer(token)).json()["id"]
        path = f"wss://{address}/_api/tables/{table}/socket?version={VERSION}"
        with connect_socket(path, ssl=trusting, origin=f"https://{address}", proxy=None) as phone:
            phone.send(f'{{"type": "hello", "token": "{token}"}}')
            assert '"seat":0' in phone.recv(60)
        server.kill()
        assert site.post("/_api/pad", json={}, headers={"Hanpan-Keys": secret}).status_code == 502
    eventually(lambda: "/_api/pad" in (tmp_path / "access.log").read_text())
    assert [
        log.name for log in tmp_path.glob("*.log") if re.search(f"{secret}|{token}", log.read_text())
    ] == []
    connections = int(re.search(r"worker_connections (\d+)", (tmp_path / "nginx.conf").read_text())[1])
    assert connections >= 2 * Limits().sockets
