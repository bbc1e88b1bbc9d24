"""The coach's workers, store and limits. Its processes give way to the bots of live tables."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from typing import Annotated, Any, ParamSpec, TypeVar

from fastapi import Depends, FastAPI, Request

from hanpan.core.refusal import Denied
from hanpan.server.api.services import Services
from hanpan.server.coach.storage import CoachStore
from hanpan.server.limits import TokenBuckets
from hanpan.server.workers.process import Worker, WorkerLost

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

LONGEST_JOB_SECONDS = 300


class CoachWorker:
    """A worker with a bounded queue."""

    def __init__(self, niceness: int, longest_queue: int) -> None:
        self.worker, self._longest_queue = Worker(niceness, LONGEST_JOB_SECONDS), longest_queue

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self.worker.pending >= self._longest_queue:
            raise Denied(503, "coach_busy")
        try:
            return await self.worker.run(work, *args, **kwargs)
        except WorkerLost:
            log.exception("coach_failed")
            raise Denied(503, "coach_busy") from None


class CoachService:
    def __init__(self, services: Services) -> None:
        self.services, self.stored = services, CoachStore(services.store)
        # Two workers, so that a hint never waits behind a review.
        self.quick, self.slow = (
            CoachWorker(niceness=7, longest_queue=16),
            CoachWorker(niceness=10, longest_queue=8),
        )
        limits = services.limits
        self.hints = TokenBuckets(limits.hints_per_minute, 60)
        self.reviews = TokenBuckets(limits.reviewed_rounds_per_hour, 3600)
        self.uploads = TokenBuckets(limits.uploads_per_hour, 3600)
        self._running: dict[Hashable, asyncio.Task[Any]] = {}

    async def once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Whoever asks for the same thing meanwhile, as a page does on a reload, gets the same answer."""
        if key not in self._running:
            self._running[key] = asyncio.create_task(work())
            self._running[key].add_done_callback(lambda _: self._running.pop(key))
        answer: T = await asyncio.shield(self._running[key])
        return answer


def spend(buckets: TokenBuckets, address: str) -> None:
    if not buckets[address].take():
        raise Denied(429, "coach_limit")


@asynccontextmanager
async def run_coach(app: FastAPI) -> AsyncIterator[None]:
    coach = app.state.coach = CoachService(app.state.services)
    yield
    coach.quick.worker.close()
    coach.slow.worker.close()


async def _coach(request: Request) -> CoachService:
    coach: CoachService = request.app.state.coach
    return coach


CoachDep = Annotated[CoachService, Depends(_coach)]
