"""`hanpan serve --share`, with a stand-in for cloudflared."""

import os
import signal

import pytest

from hanpan.server import tunnel
from tests.support.proxies import ASKING, REGISTERED, created, logged
from tests.support.server import eventually

ADDRESS = "https://four-calm-words-here.trycloudflare.com/"


@pytest.fixture
def serve(hanpan, tmp_path):
    return lambda *more: hanpan("serve", "--share", "--port=0", f"--db={tmp_path / 'a.db'}", *more)


@pytest.fixture
def running(cloudflared, start_server):
    cloudflared.will([*created("four-calm-words-here"), REGISTERED])
    return start_server(arguments=["--share"])


@pytest.mark.parametrize(
    ("system", "machine", "line"),
    [
        ("Windows", "AMD64", "winget install --id Cloudflare.cloudflared"),
        ("Darwin", "arm64", "brew install cloudflared"),
        ("Linux", "aarch64", "download/cloudflared-linux-arm64"),
        ("Linux", "x86_64", "download/cloudflared-linux-amd64"),
    ],
)
def test_without_cloudflared_it_says_how_to_install_it(serve, monkeypatch, tmp_path, system, machine, line):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    code, out, err = serve()
    assert (code, out) == (2, "")
    assert line in err


@pytest.mark.parametrize(
    ("lines", "advice", "cause"),
    [
        (
            ['failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'],
            "internet connection",
            "no such host",
        ),
        (
            [
                logged('Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"', "ERR"),
                "failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value",
            ],
            "in a few minutes",
            "429",
        ),
        ([*created("dead"), "Could not lookup srv records"], "could not be opened", "srv records"),
        ([], "could not be opened", "exit 1"),
    ],
)
def test_a_tunnel_that_fails_says_why_and_no_address(serve, cloudflared, monkeypatch, lines, advice, cause):
    monkeypatch.setattr(tunnel, "_CONNECTION_SECONDS", 60)
    cloudflared.will([*ASKING, *lines], exit=1)
    code, out, err = serve()
    assert (code, out) == (2, "")
    assert advice in err
    assert cause in err


def test_a_silent_cloudflared_is_given_up(serve, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "_ADDRESS_SECONDS", 0)
    cloudflared.will(ASKING)
    code, out, err = serve()
    assert (code, out) == (2, "")
    assert "gave no address" in err


def test_an_address_that_is_not_connected_yet_is_said_to_be_so(cloudflared, monkeypatch):
    monkeypatch.setattr(tunnel, "_CONNECTION_SECONDS", 0)
    cloudflared.will(created("four-calm-words-here"))
    told = []
    opened = tunnel.Tunnel("http://127.0.0.1:8000", told.append, lambda: told.append("failed"))
    cloudflared.say(REGISTERED)
    eventually(lambda: len(told) == 2)
    opened.close()
    assert (opened.address, told[0].code, told[1:]) == (ADDRESS, "tunnel_not_connected", [None])


@pytest.mark.parametrize("flag", ["--lan", "--host=127.0.0.1", "--open-metrics"])
def test_nothing_else_opens_a_shared_server(serve, flag):
    code, _, err = serve(flag)
    assert code == 2
    assert flag.partition("=")[0] in err


@pytest.mark.parametrize(
    ("stop", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_it_prints_the_address_and_the_tunnel_ends_with_the_server(running, cloudflared, stop, status):
    arguments = cloudflared.started["arguments"]
    assert (arguments[0], arguments[-2:]) == ("tunnel", ["--url", running.url])
    assert running.http.get("/_api/site").json()["address"] == ADDRESS
    running.process.send_signal(stop)
    printed = running.process.stdout.read()
    assert running.process.wait() == status
    assert ADDRESS in printed
    assert "█▀" in printed
    assert "Traceback" not in running.log.read_text()
    eventually(lambda: not cloudflared.is_running)


def test_it_tells_of_a_lost_connection_and_stops_when_the_tunnel_ends(running, cloudflared):
    cloudflared.say(logged("Serve tunnel error", "ERR"), *[logged("Retrying connection in up to 1s")] * 2)
    eventually(lambda: "friends cannot come in" in running.log.read_text())
    cloudflared.say(
        REGISTERED, logged("no more connections active and exiting", "ERR"), logged("Retrying connection")
    )
    eventually(lambda: running.log.read_text().count("friends cannot come in") == 2)
    os.kill(cloudflared.started["pid"], signal.SIGKILL)
    assert running.process.wait(60) == 2
    said = running.log.read_text()
    assert "The tunnel is connected" in said
    assert "no more connections" in said.partition("The tunnel has ended")[2]
