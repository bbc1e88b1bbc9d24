"""A server that starts again at once: forked from a process that has only done the importing."""

import multiprocessing
import sys

import httpx

from hanpan.cli.dispatch import run
from tests.support.server import Server, eventually


def _serve(arguments, log):
    with log.open("a") as sys.stdout:
        sys.stderr = sys.stdout
        run(arguments)


class ForkedServer(Server):
    _forked = None

    def restart(self):
        self.kill()
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(
            [
                __name__,
                "hanpan.cli.serve",
                "hanpan.server.app",
                "hanpan.server.listen",
                "hanpan.server.storage.postgres_peers",
            ]
        )
        self._forked = forks.Process(target=_serve, args=(self.arguments, self.log))
        self._forked.start()
        eventually(self._is_ready)
        return self

    def _is_ready(self):
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False

    def kill(self):
        super().kill()
        if self._forked:
            self._forked.kill()
            self._forked.join()
