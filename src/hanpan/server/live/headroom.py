"""The server measures its own load, and refuses new tables before the running ones suffer."""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Final

from hanpan.server import metrics

_LOOK_EVERY_SECONDS: Final = 0.25
_MEMORY_SECONDS: Final = 1.5
MOST_DELAY_SECONDS: Final = 0.025
MOST_BUSY: Final = 0.95
"""Of one core, which is all that Python can use. A tenth of this is spent outside Python, as on the disk."""
SLOW_BOTS_MOST_BUSY: Final = 0.75
"""Queues grow fast above this."""


class Headroom:
    """Each figure is a moving average over the last seconds."""

    def __init__(self) -> None:
        self.delay = self.busy = self.slow_bots_busy = 0.0

    def has_room(self, slow_bots: bool) -> bool:
        if slow_bots and self.slow_bots_busy >= SLOW_BOTS_MOST_BUSY:
            return False
        return self.delay < MOST_DELAY_SECONDS and self.busy < MOST_BUSY

    def note(self, seconds: float, cpu_seconds: float, slow_bot_seconds: float) -> None:
        """What the time since the last look has brought."""
        weight = 1 - math.exp(-seconds / _MEMORY_SECONDS)
        self.delay += weight * (max(0, seconds - _LOOK_EVERY_SECONDS) - self.delay)
        self.busy += weight * (cpu_seconds / seconds - self.busy)
        self.slow_bots_busy += weight * (slow_bot_seconds / seconds - self.slow_bots_busy)
        metrics.delay_seconds.set(self.delay)
        metrics.busy_share.set(self.busy)

    async def watch(self, slow_bot_seconds: Callable[[], float]) -> None:
        def clocks() -> tuple[float, float, float]:
            return time.perf_counter(), time.process_time(), slow_bot_seconds()

        while True:
            before = clocks()
            await asyncio.sleep(_LOOK_EVERY_SECONDS)
            self.note(*(now - then for now, then in zip(clocks(), before, strict=True)))
