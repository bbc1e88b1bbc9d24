"""Where the coach works: in processes of its own, which give way to the bots of live tables."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from typing import Annotated, Any, ParamSpec, TypeVar

from fastapi import Depends, FastAPI, Request

from hanpan.server.api.services import Services
from hanpan.server.coach.storage import Shelf
from hanpan.server.errors import Denied
from hanpan.server.limits import Allowances
from hanpan.server.workers.process import Worker

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

PATIENCE_SECONDS = 600
"""Enough for a first compilation on a busy machine."""


class Desk:
    """A worker with a bounded queue."""

    def __init__(self, niceness: int, longest_queue: int) -> None:
        self.worker, self._longest_queue = Worker(niceness), longest_queue

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.worker.pending >= self._longest_queue:
            raise Denied(503, "coach_busy")
        try:
            return await asyncio.wait_for(self.worker.run(work, *args, **kwargs), PATIENCE_SECONDS)
        except (TimeoutError, BrokenProcessPool) as error:
            log.exception("coach_failed")
            if isinstance(error, TimeoutError):
                self.worker.stop()
            raise Denied(503, "coach_busy") from None


class Office:
    def __init__(self, services: Services) -> None:
        self.services, self.shelf = services, Shelf(services.store)
        # Two desks, so that a hint never waits behind a review.
        self.quick, self.slow = Desk(niceness=7, longest_queue=16), Desk(niceness=10, longest_queue=8)
        limits = services.limits
        self.hints = Allowances(limits.hints_per_minute, 60)
        self.reviews = Allowances(limits.reviewed_rounds_per_hour, 3600)
        self.uploads = Allowances(limits.uploads_per_hour, 3600)
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    async def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Whoever asks for the same thing meanwhile, as a page does on a reload, gets the same answer."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(work())
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        answer: T = await asyncio.shield(self._running[key])
        return answer


def spend(allowances: Allowances, address: str) -> None:
    if not allowances[address].take():
        raise Denied(429, "coach_limit")


@asynccontextmanager
async def open_office(app: FastAPI) -> AsyncIterator[None]:
    office = app.state.coach = Office(app.state.services)
    yield
    office.quick.worker.stop()
    office.slow.worker.stop()


async def _office(request: Request) -> Office:
    office: Office = request.app.state.coach
    return office


OfficeDep = Annotated[Office, Depends(_office)]
