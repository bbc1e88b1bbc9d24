"""Asking bots for their moves, off the event loop."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final

from hanpan.core.spec import Level
from hanpan.server import metrics
from hanpan.server.workers.process import Worker
from hanpan.table.question import Question

log = logging.getLogger(__name__)

_IN_PROCESSES: Final[tuple[Level, ...]] = ("strong", "expert")
PATIENCE_SECONDS = 30.0


class BotPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(4, "bot")
        count = min(4, max(1, (os.cpu_count() or 2) - 1))
        self._workers = [Worker(niceness=5, longest_job=PATIENCE_SECONDS) for _ in range(count)]

    async def ask(self, question: Question) -> Any:
        """A seat waits for its own level. Only if that fails does the next weaker one move for it."""
        levels = question.spec.levels
        for level in reversed(levels[: levels.index(question.level) + 1]):
            try:
                action = await self._ask(question._replace(level=level))
                if action is not None or not question.asked:
                    return action
                raise ValueError("the bot made no move")
            except Exception:
                log.exception("bot_failed", extra={"game": question.spec.name, "level": level})
                metrics.bot_fallbacks.labels(level).inc()
        return question.any_move()

    async def _ask(self, question: Question) -> Any:
        if question.level in _IN_PROCESSES:
            return await min(self._workers, key=lambda worker: worker.pending).run(question.answer)
        answer = asyncio.get_running_loop().run_in_executor(self._threads, question.answer)
        return await asyncio.wait_for(answer, PATIENCE_SECONDS)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(wait=False, cancel_futures=True)
