"""The limits that hold wherever a table runs. A server adds its own."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class TableLimits:
    message_bytes: int = 4096
    body_bytes: int = 2 * 2**20
    sockets_per_player: int = 5
    spectators: int = 50
    table_moves: int = 200_000
    table_changes: int = 1000


class TokenBucket:
    """So many uses in so many seconds: the bucket starts full, and refills steadily."""

    __slots__ = ("_at", "_left", "_most", "_rate")

    def __init__(self, uses: int, seconds: float) -> None:
        self._most = self._left = float(uses)
        self._rate = uses / seconds
        self._at = time.monotonic()

    def available(self) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        return self._left >= 1

    def take(self) -> bool:
        if allowed := self.available():
            self._left -= 1
        return allowed

    def give_back(self) -> None:
        self._left += 1
