import signal
import socket
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from hanpan.cli.serve import _invite
from hanpan.server import listen


def test_a_port_in_use_says_what_to_do(hanpan, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = hanpan("serve", "--port", port, "--db", tmp_path / "a.db")
    assert (outcome.code, outcome.out) == (2, "")
    assert (
        f"Port {port} is in use. Stop the program that has it, or choose another with --port" in outcome.err
    )


def test_a_database_that_cannot_be_used_says_what_to_do_and_is_left_alone(hanpan, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 100)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer:
        newer.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for database, words in {
            f"sqlite:///{tmp_path}/notes.txt/a.db": "choose another place with --db",
            f"sqlite:///{tmp_path}/notes.txt": "file is not a database",
            f"sqlite:///{tmp_path}": "cannot be written",
            f"sqlite:///{tmp_path}/newer.db": "made by a newer Hanpan",
            f"postgresql://me:secret@127.0.0.1:{port}/x": "Check that PostgreSQL is running",
            f"postgresql://me:secret@127.0.0.1:{port}/보드": f"{port}/보드 cannot",
            "mysql://127.0.0.1/x": "sqlite:///PATH or postgresql://",
            "sqlite://": "sqlite:///PATH or postgresql://",
        }.items():
            outcome = hanpan("serve", "--port", 0, "--db", database)
            assert (outcome.code, outcome.out) == (2, "")
            assert words in outcome.err
            assert "secret" not in outcome.err
    assert (tmp_path / "notes.txt").read_text() == "not a database " * 100


@pytest.mark.parametrize("limit", ["sockets", "sockets=0", "sockets=many", "chairs=4"])
def test_a_bad_limit_lists_the_good_ones(hanpan, limit):
    assert "sockets_per_address" in hanpan("serve", "--limit", limit).err


def test_on_a_network_it_prints_the_address_for_phones_with_its_qr_code(hanpan, monkeypatch, capsys):
    monkeypatch.setattr(
        listen, "_lan_address", {socket.AF_INET: "192.168.0.7", socket.AF_INET6: "fd00::7"}.get
    )

    def addresses(host):
        return listen.addresses(SimpleNamespace(getsockname=lambda: (host, 8000)))

    assert addresses("127.0.0.1") == ("http://127.0.0.1:8000/", None)
    assert addresses("0.0.0.0") == ("http://127.0.0.1:8000/", "http://192.168.0.7:8000/")
    assert addresses("::") == ("http://[::1]:8000/", "http://[fd00::7]:8000/")
    _invite("cli-serve-phones", "http://192.168.0.7:8000/")
    first, *code = capsys.readouterr().out.splitlines()
    assert "http://192.168.0.7:8000/" in first
    assert len(code) > 12
    assert set("".join(code)) == set("█▀▄ ")


def test_the_qr_code_is_white_on_black_whatever_the_terminals_theme(hanpan, monkeypatch, capsys):
    for name, value in {
        "FORCE_COLOR": "1",
        "TERM": "xterm",
        "COLORTERM": "truecolor",
        "NO_COLOR": "",
    }.items():
        monkeypatch.setenv(name, value)
    _invite("cli-serve-phones", "http://192.168.0.7:8000/")
    _, *code = capsys.readouterr().out.splitlines()
    assert {line.split("m")[0] for line in code} == {"\x1b[38;2;255;255;255;48;2;0;0;0"}


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_or_a_container_stops_it_quietly(start_server, stop, tmp_path):
    server = start_server()
    server.process.send_signal(stop)
    assert server.process.wait(60) == 0
    assert "Traceback" not in server.log.read_text()
    assert not (tmp_path / "hanpan.db-wal").exists()
