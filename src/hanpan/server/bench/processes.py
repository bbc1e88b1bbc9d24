"""A server in a process of its own, on loopback."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from importlib.util import find_spec
from typing import Self

from hanpan.core.refusal import Unreadable, refuse
from hanpan.core.spec import Json
from hanpan.server.bench.client import PATIENCE_SECONDS
from hanpan.server.version import HEADER, VERSION


class Running:
    def __init__(self, module: Sequence[str], database: str, python: str = sys.executable) -> None:
        environment = os.environ | {"HANPAN_DB": database}
        self.process = subprocess.Popen([python, "-m", *module], stdout=subprocess.PIPE, env=environment)
        self._threads = ThreadPoolExecutor(32)

    def __enter__(self) -> Self:
        assert self.process.stdout
        address = re.search(rb"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        if not address:
            self.__exit__()
            raise Unreadable(refuse("bench_no_server"))
        self.port = int(address[1])
        return self

    async def ask(self, path: str, token: str, body: Json | None = None) -> Json:
        text = await asyncio.get_running_loop().run_in_executor(self._threads, self._fetch, path, token, body)
        answer: Json = json.loads(text)
        return answer

    def _fetch(self, path: str, token: str = "", body: Json | None = None) -> str:
        headers = {
            "Authorization": f"Bearer {token}",
            "Content-Type": "application/json",
            HEADER: str(VERSION),
        }
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("POST" if body else "GET", path, (body and json.dumps(body)) or None, headers)
            return connection.getresponse().read().decode()

    def metric(self, name: str) -> dict[str, float]:
        """By its labels."""
        lines = re.findall(rf"^{name}(\{{.*\}})? (.+)$", self._fetch("/metrics"), re.MULTILINE)
        return {labels: float(value) for labels, value in lines}

    def memory_mib(self) -> float | None:
        """With its workers. Known only with psutil, from the `bench` extra."""
        if not find_spec("psutil"):
            return None
        import psutil

        process = psutil.Process(self.process.pid)
        return float(sum(each.memory_info().rss for each in (process, *process.children())) / 2**20)

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()
        self._threads.shutdown()
