"""A process for heavy work, which would otherwise hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class WorkerLost(Exception):
    """The process died, or took too long and was ended."""


class Worker:
    """One process, started when it is first needed, and again if it dies. It does one job at a time.

    `ProcessPoolExecutor` would not do: before Python 3.14 it cannot end a process that hangs.
    """

    def __init__(self, niceness: int, longest_job: float) -> None:
        self.pending = 0
        self.busy_seconds = 0.0
        """How long its finished jobs have taken."""
        self._niceness, self._longest_job = niceness, longest_job
        self._thread = ThreadPoolExecutor(1, "worker")
        self._running: tuple[BaseProcess, Any] | None = None
        self._closed = False

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises what `work` raises, or `WorkerLost`."""
        self.pending += 1
        try:
            job = partial(work, *args, **kwargs)
            return await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, job)
        finally:
            self.pending -= 1

    def _ask(self, job: Callable[[], T]) -> T:
        if self._running and not self._running[0].is_alive():
            self._end()
        began = time.monotonic()
        try:
            _, pipe = self._running or self._start()
            pipe.send(job)
            if self._closed or not pipe.poll(self._longest_job):
                raise TimeoutError
            answer: T
            answer, error = pipe.recv()
        except (OSError, EOFError) as cause:
            self._end()
            raise WorkerLost from cause
        finally:
            self.busy_seconds += time.monotonic() - began
        if error:
            raise error
        return answer

    def _start(self) -> tuple[BaseProcess, Any]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, self._niceness), daemon=True)
        process.start()
        theirs.close()
        self._running = process, ours
        return self._running

    def _end(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def close(self) -> None:
        """End the process, whatever it is doing."""
        self._closed = True
        if running := self._running:
            running[0].kill()
        self._thread.shutdown(wait=False, cancel_futures=True)


def _work(pipe: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    while True:
        try:
            job = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((job(), None))
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send((None, error))


def _leave_with_parent() -> None:
    """A server that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
