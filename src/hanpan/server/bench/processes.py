"""A server in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Self

from hanpan.core.refusal import Unreadable, refuse


class Running:
    def __init__(self, module: Sequence[str], database: str) -> None:
        environment = os.environ | {"HANPAN_DB": database}
        self._process = subprocess.Popen(
            [sys.executable, "-m", *module], stdout=subprocess.PIPE, env=environment
        )
        self.peak_mib: float | None = None
        """Known only with psutil, from the `bench` extra."""

    def __enter__(self) -> Self:
        assert self._process.stdout
        address = re.search(rb"127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        if not address:
            self.__exit__()
            raise Unreadable(refuse("bench_no_server"))
        self.port = int(address[1])
        return self

    def note_memory(self) -> None:
        if find_spec("psutil"):
            import psutil

            self.peak_mib = max(
                self.peak_mib or 0, psutil.Process(self._process.pid).memory_info().rss / 2**20
            )

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()
