"""A worker for pages' requests, which refuses them at once when too many are waiting."""

import logging
from collections.abc import Callable
from typing import Final, ParamSpec, TypeVar

from hanpan.core.refusal import Denied
from hanpan.server.workers.process import Worker, WorkerLost

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

_LONGEST_JOB_SECONDS: Final = 300


class BoundedWorker(Worker):
    def __init__(self, niceness: int, longest_queue: int, busy_code: str) -> None:
        super().__init__(niceness, _LONGEST_JOB_SECONDS)
        self._longest_queue, self._busy_code = longest_queue, busy_code

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.pending >= self._longest_queue:
            raise Denied(503, self._busy_code)
        try:
            return await super().run(work, *args, **kwargs)
        except WorkerLost:
            log.exception("worker_lost")
            raise Denied(503, self._busy_code) from None
