"""Does for one table what no person does: deals, moves the bots, and keeps the clocks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from hanpan.core.game import DEALER
from hanpan.core.record import Move
from hanpan.core.refusal import HanpanError
from hanpan.server.live.table import Room
from hanpan.server.workers.bot_pool import Question, Thinkers
from hanpan.table.log import Entry
from hanpan.table.requests import with_cover
from hanpan.table.setup import USUAL_LEVEL
from hanpan.table.timing import bot_seconds, countdown, cutting_in_seconds, dealer_seconds

log = logging.getLogger(__name__)

DESERTED_SECONDS = 60
"""With nobody connected for this long, friends' tables stand still. A game against bots does so at once."""
_RETRY_SECONDS = 1
_SHUFFLER = secrets.SystemRandom()


class _Chore(NamedTuple):
    due: float
    entry: Callable[[], Entry | None]


class Steward:
    def __init__(self, room: Room, thinkers: Thinkers) -> None:
        self._room, self._table, self._thinkers = room, room.table, thinkers
        self._thoughts: dict[tuple[int, int], Any] = {}
        room.interrupted = True
        self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        self._task.cancel()

    async def _run(self) -> None:
        while True:
            self._room.changed.clear()
            try:
                wait = await self._step()
            except Exception as error:
                if not isinstance(error, HanpanError):
                    log.exception("steward_failed", extra={"table": self._table.id})
                wait = _RETRY_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._room.changed.wait()

    async def _step(self) -> float | None:
        """Do the next thing that is due. Returns how long there is nothing to do, if that is known."""
        room, table = self._room, self._table
        if table.stage != "playing":
            room.interrupted = False
            return None
        if self._deserted():
            room.interrupted = True
            return None
        if room.interrupted:
            await room.commit(lambda table: Entry() if countdown(table) else None)
            room.presence.forgive()
            room.interrupted = False
        length = table.length
        chores = await self._chores()
        if table.length != length:
            return 0
        if not chores:
            return None
        chore = min(chores, key=lambda each: each.due)
        if (wait := chore.due - time.time()) > 0:
            return wait
        await room.commit(lambda table: chore.entry() if table.length == length else None)
        return 0

    def _deserted(self) -> bool:
        presence = self._room.presence
        return not presence.online and (
            self._table.setup.solo or time.time() - presence.last_seen > DESERTED_SECONDS
        )

    async def _chores(self) -> list[_Chore]:
        """Those that are unasked come first, so that they win a tie."""
        table = self._table
        length, waiting, chairs = table.length, table.waiting, table.setup.chairs
        self._thoughts = {key: action for key, action in self._thoughts.items() if key[0] == table.seq}
        chores = []
        for seat in sorted(range(len(chairs)), key=waiting.__contains__):
            if chairs[seat].bot_plays:
                chores += await self._bot_chores(seat, seat in waiting)
            elif seat in waiting:
                chores += await self._person_chores(seat)
            if table.length != length:
                return []
        if waiting == (DEALER,):
            chores.append(_Chore(table.asked_at + dealer_seconds(table), self._deal))
        return chores

    def _deal(self) -> Entry:
        return Entry(move=Move(DEALER, self._table.game.dealer_move(self._table.state, _SHUFFLER)))

    async def _bot_chores(self, seat: int, asked: bool) -> list[_Chore]:
        table = self._table
        due = table.asked_at + (bot_seconds(table, seat) if asked else cutting_in_seconds(table))
        action = await self._think(seat, asked)
        return [] if action is None else [_Chore(due, lambda: Entry(move=Move(seat, action)))]

    async def _person_chores(self, seat: int) -> list[_Chore]:
        table, presence = self._table, self._room.presence
        settings, player = table.setup.settings, table.setup.chairs[seat].player or ""
        chores = []
        if settings.cover_seconds and presence.online and player not in presence.online:
            due = presence.offline_since(player) + settings.cover_seconds
            chores.append(_Chore(due, lambda: Entry(setup=with_cover(table.setup, seat, "offline"))))
        if settings.turn_seconds:
            deadline = table.asked_at + settings.turn_seconds
            if deadline > time.time():
                return [*chores, _Chore(deadline, lambda: None)]  # only to wake up
            action = await self._think(seat, asked=True)
            chores.append(_Chore(deadline, lambda: Entry(move=Move(seat, action))))
        return chores

    async def _think(self, seat: int, asked: bool) -> Any:
        """The bot is given the seat's view and its legal moves, and nothing else."""
        table = self._table
        key = table.seq, seat
        if key not in self._thoughts:
            legal = table.state.legal(seat)
            if not legal:
                return None
            setup = table.setup
            seed = f"{setup.seed} {table.state.asked_at(None)} {seat}" if setup.seed else secrets.token_hex(8)
            question = Question(setup.game, table.state.view(seat), legal, asked, seed)
            level = setup.chairs[seat].level or USUAL_LEVEL
            action = await self._thinkers.think(level, question, patient=bool(setup.seed))
            if action is not None and table.seq == key[0] and table.state.check(seat, action):
                log.error("bot_illegal", extra={"table": table.id, "seat": seat})
                action = question.any_move()
            self._thoughts[key] = action
        return self._thoughts[key]
