"""The coach's workers, store and limits. Its processes give way to the bots of live tables."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from typing import Annotated, Any, TypeVar

from fastapi import Depends, FastAPI, Request

from hanpan.core.refusal import Denied
from hanpan.server.api.services import Services
from hanpan.server.coach.storage import CoachStore
from hanpan.server.limits import TokenBuckets
from hanpan.server.workers.bounded import BoundedWorker

T = TypeVar("T")


class CoachService:
    def __init__(self, services: Services) -> None:
        self.services, self.stored = services, CoachStore(services.store)
        # Two workers, so that a hint never waits behind a review.
        self.quick = BoundedWorker(niceness=7, longest_queue=16, busy_code="coach_busy")
        self.slow = BoundedWorker(niceness=10, longest_queue=8, busy_code="coach_busy")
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
    coach.quick.close()
    coach.slow.close()


async def _coach(request: Request) -> CoachService:
    coach: CoachService = request.app.state.coach
    return coach


CoachDep = Annotated[CoachService, Depends(_coach)]
