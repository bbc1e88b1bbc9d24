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
MOST_QUEUE_SECONDS: Final = 0.02
REMEMBERS_TOO_MANY_SECONDS: Final = 300
"""A table that is let in during a lull is still there when the lull ends."""
FORGETS_BELOW_BUSY: Final = 0.5
"""Then it was no lull: the people have gone, or the queue had some other cause."""
SLOW_BOTS_MOST_BUSY: Final = 0.75
"""Queues grow fast above this."""


class Headroom:
    """Each figure is a moving average over the last seconds."""

    def __init__(self, count_in_play: Callable[[], int]) -> None:
        self._count_in_play = count_in_play
        self.delay = self.busy = self.slow_bots_busy = 0.0
        self.queue = 0.0
        """How long a bot's move that is due waits for its turn."""
        self._too_many = 0
        """The tables that were in play when the server last could not keep up."""
        self._too_many_age = math.inf

    def has_room(self, slow_bots: bool) -> bool:
        return not (
            self.delay >= (MOST_DELAY_WHEN_BUSY if self.busy >= BUSY else MOST_DELAY_SECONDS)
            or self.queue >= MOST_QUEUE_SECONDS
            or (slow_bots and self.slow_bots_busy >= SLOW_BOTS_MOST_BUSY)
            or (self._too_many_age < REMEMBERS_TOO_MANY_SECONDS and self._count_in_play() >= self._too_many)
        )

    def note(self, seconds: float, cpu_seconds: float, slow_bot_seconds: float, queued: float) -> None:
        """What the time since the last look has brought. Of its `seconds`, the look was `queued` so long."""
        weight = 1 - math.exp(-seconds / _MEMORY_SECONDS)
        self.delay += weight * (max(0, seconds - queued - _LOOK_EVERY_SECONDS) - self.delay)
        self.queue += weight * (queued - self.queue)
        self.busy += weight * (cpu_seconds / seconds - self.busy)
        self.slow_bots_busy += weight * (slow_bot_seconds / seconds - self.slow_bots_busy)
        self._note_too_many(seconds)
        metrics.delay_seconds.set(self.delay)
        metrics.queue_seconds.set(self.queue)
        metrics.busy_share.set(self.busy)

    def _note_too_many(self, seconds: float) -> None:
        if self.queue >= MOST_QUEUE_SECONDS and self.busy >= BUSY:
            # The averages stay high for a moment after tables have left, so keep the highest count.
            so_far = self._too_many if self._too_many_age == 0 else 0
            self._too_many, self._too_many_age = max(so_far, self._count_in_play()), 0
        elif self.busy < FORGETS_BELOW_BUSY:
            self._too_many_age = math.inf
        else:
            self._too_many_age += seconds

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
