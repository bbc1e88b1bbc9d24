"""Asking bots for their moves."""

import logging
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from hanpan.service.live.meters import Meters
from hanpan.table.question import Question

log = logging.getLogger(__name__)


class Answer(NamedTuple):
    action: Any
    weaker: bool
    """Whether the seat's own level failed, and this is not its choice."""


class Bots(ABC):
    def __init__(self, meters: Meters) -> None:
        self._meters = meters

    async def ask(self, question: Question, seconds_left: float) -> Answer:
        """A seat waits for its own level, however busy. Only if that fails does a weaker one move for it."""
        if question.forced:
            return Answer(question.answer(), False)
        if question.own_bot:
            try:
                return Answer(await self._think(question, seconds_left), False)
            except Exception as error:
                log.error("own_bot_failed", extra={"bot": question.own_bot, "cause": str(error)})
                return await self.ask_instead(question, seconds_left)
        levels = question.spec.levels
        for level in reversed(levels[: levels.index(question.level) + 1]):
            try:
                action = await self._think(question._replace(level=level), seconds_left)
                if action is not None or not question.asked:
                    return Answer(action, level != question.level)
                raise ValueError("the bot made no move")
            except Exception:
                log.exception("bot_failed", extra={"game": question.spec.name, "level": level})
                self._meters.bot_failed(level)
        return Answer(question.any_move(), True)

    async def ask_instead(self, question: Question, seconds_left: float) -> Answer:
        """The move for a bot that gave no legal one."""
        if not question.own_bot or not question.asked:
            return Answer(question.any_move(), True)
        return Answer((await self.ask(question._replace(own_bot=None), seconds_left)).action, True)

    @abstractmethod
    async def _think(self, question: Question, seconds_left: float) -> Any:
        """What `question.answer()` returns, or the move of its `own_bot`."""
