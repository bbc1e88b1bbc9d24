"""Carries out what is due at one live table: deals, bots' moves, clocks and cover."""

import asyncio
import logging
import math
import secrets
import time
from contextlib import nullcontext
from typing import Any

from hanpan.core.refusal import HanpanError
from hanpan.service.live.bots import Bots
from hanpan.service.live.table import LiveTable
from hanpan.table.answers import BotReplaced
from hanpan.table.due import Due, due_next, entry_when_due
from hanpan.table.log import Entry, Table
from hanpan.table.question import Question, question_for
from hanpan.table.timing import countdown

log = logging.getLogger(__name__)

DESERTED_SECONDS = 60
"""With nobody connected for this long, friends' tables stand still. A game against bots does so at once."""
_RETRY_SECONDS = 1
_TIMER_SLACK = 0.002
"""A timer may fire a millisecond early, and would then have to be set again."""
_TIMER_STEP = 0.02
"""All tables' timers fall on these steps, so that the event loop wakes, and commits, once for many."""
_SHUFFLER = secrets.SystemRandom()


class TableScheduler:
    """It keeps nothing that a restart would lose."""

    def __init__(self, live: LiveTable, bots: Bots, turns: asyncio.Semaphore | None = None) -> None:
        """Schedulers that share `turns` make only so many changes at once, and the rest wait."""
        self._live, self._table, self._bots = live, live.table, bots
        self._turns = turns or nullcontext()
        self._planned_for: tuple[int, dict[int, float], bool] = 0, {}, False
        """The length of the log, who was offline, and whether the deal was watched."""
        self._due: list[Due] = []
        self._answers: dict[int, Any] = {}
        """By seat, what the bots have chosen since the log last grew."""
        live.interrupted = True
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._live.changed.clear()
            try:
                wait = await self.step()
            except Exception as error:
                if not isinstance(error, HanpanError):
                    log.exception("scheduler_failed", extra={"table": self._table.id})
                wait = _RETRY_SECONDS
            if wait is None:
                await self._live.changed.wait()
            elif wait > 0:
                loop = asyncio.get_running_loop()
                steps = math.ceil((loop.time() + wait + _TIMER_SLACK) / _TIMER_STEP)
                alarm = loop.call_at(steps * _TIMER_STEP, self._live.changed.set)
                await self._live.changed.wait()
                alarm.cancel()
            else:
                await asyncio.sleep(0)

    async def step(self) -> float | None:
        """Do the next thing that is due. Returns how long there is nothing to do, if that is known."""
        live, table = self._live, self._table
        if table.stage == "over":
            live.interrupted = False
            return None
        if table.stage == "playing" and self._deserted():
            live.interrupted = True
            return None
        if live.interrupted:
            await self._restart_clocks()
            live.presence.restart_absences()
            live.interrupted = False
        length, offline = table.length, live.presence.offline_since(table.setup)
        if (basis := (length, offline, table.watched)) != self._planned_for:
            if length != self._planned_for[0]:
                self._answers = {}
            self._due, self._planned_for = due_next(table, offline), basis
        for due in self._due:
            # A bot thinks during its pause. For a person, it thinks only once their time is up.
            thinks = due.kind in ("cut_in", "bot") or (due.kind == "clock" and due.at <= time.time())
            if thinks and due.seat not in self._answers:
                question = question_for(table, due)
                self._answers[due.seat] = await self._bots_move(question, due) if question else None
            action = self._answers[due.seat] if thinks else None
            if table.length != length:
                return 0
            if action is None and due.kind == "cut_in":
                continue
            if (wait := due.at - time.time()) > 0:
                return None if wait == math.inf else wait
            if thinks or due.kind != "clock":
                await self._carry_out(due, action, length)
            return 0
        return None

    async def _restart_clocks(self) -> None:
        if not countdown(self._table, time.time()):
            return
        try:
            await self._live.commit(lambda table, now: Entry(now) if countdown(table, now) else None)
        except HanpanError as error:
            if error.refusal.code != "table_too_long":
                raise

    def _deserted(self) -> bool:
        presence = self._live.presence
        return not presence.online and (
            self._table.setup.solo or time.time() - presence.last_seen > DESERTED_SECONDS
        )

    async def _carry_out(self, due: Due, action: Any, length: int) -> None:
        def decide(table: Table, now: float) -> Entry | None:
            if table.length != length:
                return None
            move = table.game.dealer_move(table.state, _SHUFFLER) if due.kind == "dealer" else action
            return entry_when_due(table, due, move, now)

        if due.at <= self._table.asked_at:  # it had no pause, and so no timer
            await self._live.gather()
        async with self._turns:
            await self._live.commit(decide, limited=False)
        if due.kind == "bot":
            self._live.meters.bot_moved(time.time() - due.at)

    async def _bots_move(self, question: Question, due: Due) -> Any:
        table, length = self._table, self._table.length
        action, weaker = await self._bots.ask(question, due.at - time.time())
        if action is not None and table.length == length and (why := table.state.check(due.seat, action)):
            log.error("bot_illegal", extra={"table": table.id, "seat": due.seat, "cause": why.code})
            action, weaker = await self._bots.ask_instead(question, due.at - time.time())
        if weaker and question.asked:
            self._live.say(BotReplaced(due.seat))
        return action
