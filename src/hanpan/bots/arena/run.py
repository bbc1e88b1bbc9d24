"""Spreading a contest's deals over workers. Results come back in the order of the deals."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context

from hanpan.bots.arena.deals import Contest, DealResult, play_batch, play_deals
from hanpan.bots.arena.external import Fault, check_name
from hanpan.bots.arena.program import end_all_programs
from hanpan.core.refusal import Unreadable, quote, refuse

_BATCHES_A_WORKER = 16
_LARGEST_BATCH = 50
_CONNECT_SECONDS = 10


def run(contest: Contest, jobs: int = 1, scheduler: str | None = None) -> Iterator[DealResult]:
    for name in dict.fromkeys(contest.bots):
        check_name(name, contest.spec)
    if scheduler is None and jobs == 1:
        yield from play_deals(contest, range(contest.deals), {})
        return
    with _local_cores(contest, jobs) if scheduler is None else _cluster(scheduler) as (executor, workers):
        yield from _spread(contest, executor, workers)


def _spread(contest: Contest, executor: Executor, workers: int) -> Iterator[DealResult]:
    size = max(1, min(contest.deals // (workers * _BATCHES_A_WORKER), _LARGEST_BATCH))
    batches = deque(range(contest.deals)[start : start + size] for start in range(0, contest.deals, size))
    running: deque[Future[list[DealResult]]] = deque()
    retired: dict[int, Fault] = {}
    try:
        while batches or running:
            while batches and len(running) < 2 * workers:
                running.append(executor.submit(play_batch, contest, batches.popleft(), dict(retired)))
            for result in running.popleft().result():
                retired |= result.retired
                yield result
    finally:
        for future in running:
            future.cancel()


@contextmanager
def _local_cores(contest: Contest, jobs: int) -> Iterator[tuple[Executor, int]]:
    workers = min(jobs, contest.deals)
    try:
        with ProcessPoolExecutor(workers, get_context("spawn"), _leave_at_interrupt) as executor:
            yield executor, workers
    except BrokenExecutor as error:
        raise Unreadable(refuse("arena_worker_lost", cause=quote(error))) from None


def _leave_at_interrupt() -> None:
    """Ctrl-C reaches the workers too. They end at once, and leave the talking to the command."""

    def leave(number: int, _frame: object) -> None:
        end_all_programs()
        os._exit(128 + number)

    signal.signal(signal.SIGINT, leave)
    signal.signal(signal.SIGTERM, leave)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise Unreadable(refuse("needs_extra", extra="dask")) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise Unreadable(refuse("arena_no_scheduler", address=quote(address))) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _CONNECT_SECONDS)
        except TimeoutError:
            raise Unreadable(refuse("arena_no_workers", address=quote(address))) from None
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (KilledWorker, CancelledError, ImportError) as error:
            raise Unreadable(refuse("arena_worker_lost", cause=quote(error))) from None
