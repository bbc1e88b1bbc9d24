"""Asking a bot for its move, off the event loop.

When a level is busy, not loaded yet or failing, a quicker one answers.
"""

import asyncio
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, NamedTuple

from hanpan.bots.levels import make_bot, warm_up
from hanpan.server import metrics
from hanpan.server.workers.process import Worker
from hanpan.table.messages import Level

log = logging.getLogger(__name__)

_QUICKER: dict[Level, Level] = {"expert": "strong", "strong": "casual"}
_LONGEST_QUEUE: dict[Level, int] = {"expert": 2, "strong": 30}
"""A worker with this many questions before it takes no more of that level."""
PATIENCE_SECONDS = 10.0


class Question(NamedTuple):
    game: str
    view: Any
    legal: Sequence[Any]
    asked: bool
    """Otherwise the bot may cut in, or answer `None`."""
    seed: str

    def answer(self, level: Level) -> Any:
        bot = make_bot(self.game, level, Random(self.seed))
        return bot.act(self.view, self.legal) if self.asked else bot.interrupt(self.view, self.legal)

    def any_move(self) -> Any:
        return self.legal[0] if self.asked else None


class Thinkers:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(4, "bot")
        self._workers = [Worker() for _ in range(min(4, max(1, (os.cpu_count() or 2) - 1)))]
        self._loading: dict[Worker, asyncio.Task[None]] = {}
        self._broken: set[tuple[str, Level]] = set()

    async def think(self, level: Level, question: Question, patient: bool = False) -> Any:
        """A `patient` table, whose bots must be the same for everybody, waits for its level instead."""
        while True:
            try:
                action = await self._ask(level, question)
                if action is not None or not question.asked:
                    return action
                raise ValueError("the bot made no move")
            except _NotNow:
                if patient and (question.game, level) not in self._broken:
                    await asyncio.sleep(0.1)
                    continue
            except Exception:
                log.exception("bot_failed", extra={"game": question.game, "level": level})
            metrics.bot_fallbacks.labels(level).inc()
            if level not in _QUICKER:
                return question.any_move()
            level = _QUICKER[level]

    async def _ask(self, level: Level, question: Question) -> Any:
        if level not in _QUICKER:
            answer = asyncio.get_running_loop().run_in_executor(self._threads, question.answer, level)
            return await asyncio.wait_for(answer, PATIENCE_SECONDS)
        worker = self._free_worker(question.game, level)
        try:
            return await asyncio.wait_for(worker.run(question.answer, level), PATIENCE_SECONDS)
        except TimeoutError:
            worker.stop()
            raise

    def _free_worker(self, game: str, level: Level) -> Worker:
        ready = [
            each for each in self._workers if (game, level) in each.prepared and each not in self._loading
        ]
        if all(worker.pending for worker in ready):
            self.prepare(game, level)
        worker = min(ready, key=lambda each: each.pending, default=None)
        if worker is None or worker.pending >= _LONGEST_QUEUE[level]:
            raise _NotNow
        return worker

    def prepare(self, game: str, level: Level) -> None:
        """Have one more worker compile or load this level, without waiting for it."""
        if level not in _QUICKER or self._loading or (game, level) in self._broken:
            return
        unprepared = [worker for worker in self._workers if (game, level) not in worker.prepared]
        if worker := min(unprepared, key=lambda each: len(each.prepared), default=None):
            self._loading[worker] = asyncio.create_task(self._load(worker, game, level))

    async def _load(self, worker: Worker, game: str, level: Level) -> None:
        try:
            await worker.run(warm_up, game, level)
            worker.prepared.add((game, level))
            log.info("bot_ready", extra={"game": game, "level": level})
        except Exception:
            self._broken.add((game, level))
            log.exception("bot_unavailable", extra={"game": game, "level": level})
        finally:
            del self._loading[worker]

    def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown(wait=False, cancel_futures=True)


class _NotNow(Exception):
    pass
