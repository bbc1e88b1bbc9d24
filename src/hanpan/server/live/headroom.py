"""The server measures its own load, and refuses new tables before the running ones suffer."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from hanpan.server import metrics

_LOOK_EVERY_SECONDS: Final = 0.25
_MEMORY_SECONDS: Final = 1.5
MOST_DELAY_SECONDS: Final = 0.025
BUSY: Final = 0.75
"""Of one core. Busy is not yet full: more moves then share a commit, and each costs less."""
MOST_DELAY_WHEN_BUSY: Final = 0.015
MOST_QUEUE_SECONDS: Final = 0.05
SLOW_BOTS_MOST_BUSY: Final = 0.75
"""Queues grow fast above this."""


class Headroom:
    """Each figure is a moving average over the last seconds."""

    def __init__(self) -> None:
        self.delay = self.busy = self.slow_bots_busy = 0.0
        self.queue = 0.0
        """How long a bot's move that is due waits for its turn."""
        self._full = False

    def has_room(self, slow_bots: bool) -> bool:
        return not self._full and not (slow_bots and self.slow_bots_busy >= SLOW_BOTS_MOST_BUSY)

    def note(self, seconds: float, cpu_seconds: float, slow_bot_seconds: float, queued: float) -> None:
        """What the time since the last look has brought. Of its `seconds`, the look was `queued` so long."""
        weight = 1 - math.exp(-seconds / _MEMORY_SECONDS)
        self.delay += weight * (max(0, seconds - queued - _LOOK_EVERY_SECONDS) - self.delay)
        self.queue += weight * (queued - self.queue)
        self.busy += weight * (cpu_seconds / seconds - self.busy)
        self.slow_bots_busy += weight * (slow_bot_seconds / seconds - self.slow_bots_busy)
        most_delay = MOST_DELAY_WHEN_BUSY if self.busy >= BUSY else MOST_DELAY_SECONDS
        # Once full, the queue must shrink well below its limit, or every lull would let more tables in.
        most_queue = MOST_QUEUE_SECONDS / (4 if self._full else 1)
        self._full = self.delay >= most_delay or self.queue >= most_queue
        metrics.delay_seconds.set(self.delay)
        metrics.queue_seconds.set(self.queue)
        metrics.busy_share.set(self.busy)

    async def watch(self, slow_bot_seconds: Callable[[], float], turns: asyncio.Semaphore) -> None:
        """Each look queues for one of the schedulers' `turns`, as a bot's move does."""

        def clocks() -> tuple[float, float, float]:
            return time.perf_counter(), time.process_time(), slow_bot_seconds()

        while True:
            before = clocks()
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            woke = time.perf_counter()
            with suppress(TimeoutError):  # a queue that stands still must be noted too
                async with asyncio.timeout(_LOOK_EVERY_SECONDS), turns:
                    pass
            after = clocks()
            seconds, cpu, slow_bots = (now - then for now, then in zip(after, before, strict=True))
            self.note(seconds, cpu, slow_bots, queued=after[0] - woke)
