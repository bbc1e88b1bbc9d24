"""Who is connected to a table, through this process or another."""

import time
from typing import Any, NamedTuple

from hanpan.service.live.connection import Connection
from hanpan.table.setup import Player, Setup

Note = dict[str, Any]
"""Between processes, about one `table`. With no other field than `process`, the table's log has grown."""

REPORT_SECONDS = 5
_TRUSTED_SECONDS = 12


class _Report(NamedTuple):
    seated: list[Player]
    spectators: int
    at: float


class Presence:
    def __init__(self) -> None:
        self.connections: list[Connection] = []
        self.online: set[Player] = set()
        """Of those who have a seat."""
        self.spectators = 0
        self.last_seen = self._since = time.time()
        """When somebody with a seat was last known to be connected."""
        self._left_at: dict[Player, float] = {}
        self._reports: dict[str, _Report] = {}

    def report(self, setup: Setup) -> Note:
        """This process's part, to tell the others."""
        here = {client.player for client in self.connections}
        seated = [player for _, player in setup.people if player in here]
        return {"seated": seated, "spectators": len(here) - len(seated)}

    def hear(self, note: Note) -> None:
        self._reports[note["process"]] = _Report(note["seated"], note["spectators"], time.time())

    def recount(self, setup: Setup) -> bool:
        """Whether anything has changed."""
        now = time.time()
        self._reports = {
            process: it for process, it in self._reports.items() if now - it.at < _TRUSTED_SECONDS
        }
        reports = [_Report(**self.report(setup), at=now), *self._reports.values()]
        online = {player for report in reports for player in report.seated}
        spectators = sum(report.spectators for report in reports)
        changed = (online, spectators) != (self.online, self.spectators)
        if online or self.online:
            self.last_seen = now
        if online and not self.online and not setup.started:
            self.restart_absences()  # until now the lobby kept nobody waiting
        self._left_at |= dict.fromkeys(self.online - online, now)
        self.online, self.spectators = online, spectators
        return changed

    def offline_since(self, setup: Setup) -> dict[int, float]:
        """By seat."""
        return {
            seat: max(self._left_at.get(player, 0), self._since)
            for seat, player in setup.people
            if player not in self.online
        }

    def restart_absences(self) -> None:
        """Count everybody's absence from now: it was not their doing."""
        self._since = time.time()
