"""Asking bots for their moves, off the event loop."""

import logging
import os
from contextlib import suppress
from typing import Any, Final, NamedTuple

from hanpan.core.spec import Level
from hanpan.server import metrics
from hanpan.server.workers.batches import GATHER_SECONDS, BatchThread
from hanpan.server.workers.process import Worker, WorkerLost
from hanpan.table.question import Question

log = logging.getLogger(__name__)

SLOW_LEVEL: Final[Level] = "expert"
"""It searches for tens of milliseconds, so it has processes of its own."""
PATIENCE_SECONDS = 30.0


class Answer(NamedTuple):
    action: Any
    weaker: bool
    """Whether the seat's own level failed, and this is not its choice."""


class BotPool:
    def __init__(self) -> None:
        self._quick = BatchThread(PATIENCE_SECONDS)
        count = min(4, max(1, (os.cpu_count() or 2) - 1))
        self._workers = [Worker(niceness=5, longest_job=PATIENCE_SECONDS) for _ in range(count)]

    @property
    def slow_seconds(self) -> float:
        """How long each process of the slow level has been busy, on average."""
        return sum(worker.busy_seconds for worker in self._workers) / len(self._workers)

    async def ask(self, question: Question, seconds_left: float) -> Answer:
        """A seat waits for its own level, however busy. Only if that fails does a weaker one move for it."""
        if question.forced:
            return Answer(question.answer(), False)
        levels = question.spec.levels
        for level in reversed(levels[: levels.index(question.level) + 1]):
            try:
                action = await self._ask(question._replace(level=level), seconds_left)
                if action is not None or not question.asked:
                    return Answer(action, level != question.level)
                raise ValueError("the bot made no move")
            except Exception:
                log.exception("bot_failed", extra={"game": question.spec.name, "level": level})
                metrics.bot_fallbacks.labels(level).inc()
        return Answer(question.any_move(), True)

    async def _ask(self, question: Question, seconds_left: float) -> Any:
        if question.level != SLOW_LEVEL:
            return await self._quick.ask(question, urgent=seconds_left < 2 * GATHER_SECONDS)
        worker = min(self._workers, key=lambda each: each.pending)
        with suppress(WorkerLost):  # the second try starts a new process
            return await worker.run(question.answer)
        return await worker.run(question.answer)

    def close(self) -> None:
        self._quick.close()
        for worker in self._workers:
            worker.close()
