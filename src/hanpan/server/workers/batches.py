"""Quick bots answer on one thread, many questions at a time.

Handing a view to another process would cost more than such a bot's thinking, and so would waking a thread
for each question.
"""

import asyncio
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final

from hanpan.table.question import Question

GATHER_SECONDS: Final = 0.1
"""How long a question that is not urgent waits for others."""

_Asked = tuple[Question, asyncio.Future[Any]]


class BatchThread:
    def __init__(self, longest_batch: float) -> None:
        self._longest_batch = longest_batch
        self._thread = ThreadPoolExecutor(1, "bots")
        self._waiting: list[_Asked] = []
        self._urgent = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def ask(self, question: Question, urgent: bool) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((question, answer))
        if urgent:
            self._urgent.set()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._answer_all())
        return answer

    async def _answer_all(self) -> None:
        while self._waiting:
            gathering = asyncio.get_running_loop().call_later(GATHER_SECONDS, self._urgent.set)
            await self._urgent.wait()
            gathering.cancel()
            self._urgent.clear()
            batch, self._waiting = self._waiting, []
            await self._answer(batch)

    async def _answer(self, batch: list[_Asked]) -> None:
        questions, outcomes = deque(question for question, _ in batch), list[Any]()
        work = asyncio.get_running_loop().run_in_executor(self._thread, _think, questions, outcomes)
        try:
            async with asyncio.timeout(self._longest_batch):
                await work
        except TimeoutError as error:
            # A thread cannot be ended. Leave it with the bot that hangs, and ask the rest on a new one.
            questions.clear()
            outcomes = [*outcomes, error]
            self._waiting += batch[len(outcomes) :]
            self._thread.shutdown(wait=False)
            self._thread = ThreadPoolExecutor(1, "bots")
        for (_, answer), outcome in zip(batch, outcomes, strict=False):
            if not answer.done():
                (answer.set_exception if isinstance(outcome, Exception) else answer.set_result)(outcome)

    def close(self) -> None:
        if self._task:
            self._task.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)


def _think(questions: deque[Question], outcomes: list[Any]) -> None:
    while questions:
        try:
            outcomes.append(questions.popleft().answer())
        except Exception as error:
            outcomes.append(error)
