"""A real PostgreSQL of the tests' own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest


def _programs():
    on_path = [Path(found).parent] if (found := shutil.which("initdb")) else []
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((folder for folder in on_path + debian if (folder / "initdb").exists()), None)


class Postgres:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        # It refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._run(
            "initdb", "--auth=trust", "--username=hanpan", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k ''"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        address, name = f"postgresql://hanpan@127.0.0.1:{self._port}/", f"test_{secrets.token_hex(4)}"
        with psycopg.connect(address + "postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return address + name


@pytest.fixture(scope="session")
def postgres():
    programs = _programs()
    if programs is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory(prefix="hanpan-postgres-") as folder:
        running = Postgres(programs, Path(folder))
        running.start()
        yield running
        running.stop()
