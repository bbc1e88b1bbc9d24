"""Coroutines in tests."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def running():
    """Gives a function that runs a coroutine. Playwright may have a loop running on this thread."""
    with ThreadPoolExecutor(1) as thread:
        runner = asyncio.Runner()
        try:
            yield lambda work: thread.submit(runner.run, work).result()
        finally:
            thread.submit(runner.close).result()


def run(work):
    with running() as on_thread:
        return on_thread(work)
