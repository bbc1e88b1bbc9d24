"""Asking bots for their moves, off the event loop."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from hanpan.core.spec import Level
from hanpan.server import metrics
from hanpan.server.workers.batches import GATHER_SECONDS, BatchThread
from hanpan.server.workers.own_bots import OwnBot, OwnBots
from hanpan.server.workers.process import Worker, WorkerLost
from hanpan.service.live.bots import Bots
from hanpan.table.question import Question

SLOW_LEVEL: Final[Level] = "expert"
"""It searches for tens of milliseconds, so it has processes of its own."""
PATIENCE_SECONDS = 30.0


class BotPool(Bots):
    def __init__(self, own_bots: Mapping[str, OwnBot] | None = None) -> None:
        super().__init__(metrics.TableMeters())
        self._quick = BatchThread(PATIENCE_SECONDS)
        self._own = OwnBots(own_bots or {})
        count = min(4, max(1, (os.cpu_count() or 2) - 1))
        self._workers = [Worker(niceness=5, longest_job=PATIENCE_SECONDS) for _ in range(count)]

    @property
    def slow_seconds(self) -> float:
        """How long each process of the slow level has been busy, on average."""
        return sum(worker.busy_seconds for worker in self._workers) / len(self._workers)

    async def _think(self, question: Question, seconds_left: float) -> Any:
        if question.own_bot:
            return await self._own.ask(question)
        if question.level != SLOW_LEVEL:
            return await self._quick.ask(question, urgent=seconds_left < 2 * GATHER_SECONDS)
        worker = min(self._workers, key=lambda each: each.pending)
        with suppress(WorkerLost):  # the second try starts a new process
            return await worker.run(question.answer)
        return await worker.run(question.answer)

    def close(self) -> None:
        self._quick.close()
        self._own.close()
        for worker in self._workers:
            worker.close()
