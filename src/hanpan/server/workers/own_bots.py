"""The bots that `hanpan serve --bot NAME=SPEC` offers. A page knows only their names, never their code."""

import asyncio
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from random import Random
from typing import Any, Final, NamedTuple

from hanpan.bots.arena.external import ExternalBot, check_name, external_bot
from hanpan.bots.arena.program import end_all_programs
from hanpan.bots.play_out import play_out
from hanpan.core.refusal import Refusal, Unreadable, quote, refuse
from hanpan.core.spec import GameSpec
from hanpan.core.words import explain
from hanpan.games import GAMES
from hanpan.table.messages import LONGEST_NAME, plain_name
from hanpan.table.question import Question

SECONDS = 10.0
"""For a move."""
_MOST_THINKING: Final = 8
_MOST_WAITING: Final = 16
_IDLE_SECONDS: Final = 900
_TRIAL_MOVES: Final = 30


class OwnBot(NamedTuple):
    code: str
    """`module:Class` or `exec:COMMAND`."""
    games: tuple[str, ...]


def read_own_bots(settings: Sequence[str]) -> dict[str, OwnBot]:
    """From `NAME=SPEC`s. Each bot is tried, and is offered for the games whose opening it can play."""
    bots: dict[str, OwnBot] = {}
    for setting in settings:
        typed, _, code = (part.strip() for part in setting.partition("="))
        name = plain_name(typed)
        if not name or len(name) > LONGEST_NAME or ":" not in code:
            raise Unreadable(refuse("bad_own_bot", text=quote(setting), most=LONGEST_NAME))
        if name in bots:
            raise Unreadable(refuse("own_bot_twice", name=name))
        check_name(code, next(iter(GAMES.values())))
        faults = {game: _first_fault(code, spec) for game, spec in GAMES.items()}
        if all(faults.values()):
            causes = "; ".join(f"{game}: {explain(cause, 'en')}" for game, cause in faults.items() if cause)
            raise Unreadable(refuse("own_bot_plays_nothing", name=name, causes=causes))
        bots[name] = OwnBot(code, tuple(game for game, fault in faults.items() if not fault))
    return bots


def _first_fault(code: str, spec: GameSpec) -> Refusal | None:
    state, rng, bot = spec.game.start(), Random(0), external_bot(code, spec, SECONDS)
    rivals = [spec.bot(spec.levels[0], rng)] * (state.players - 1)
    try:
        bot.begin(state.check, rng)
        for _ in islice(play_out(spec.game, state, [bot, *rivals], rng, rounds=1), _TRIAL_MOVES):
            if bot.faults:
                return bot.faults[0].cause
    finally:
        bot.close()
    return None


def _scheduler_checks(_seat: int, _action: Any) -> None:
    """No move is refused here, since the scheduler checks each one."""


class OwnBots:
    """Each seat has a process, so that no bot can know another seat's cards. Unused ones are ended."""

    def __init__(self, bots: Mapping[str, OwnBot]) -> None:
        self._bots = bots
        self._threads = ThreadPoolExecutor(_MOST_THINKING, "own-bot")
        self._lock = threading.Lock()
        self._waiting: dict[tuple[str, int, str], tuple[float, ExternalBot]] = {}
        """By table, seat and name, with the time of its last answer; the oldest first."""

    async def ask(self, question: Question) -> Any:
        """Raises an exception if the bot fails, or if the server no longer offers it."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, question)

    def _ask(self, question: Question) -> Any:
        assert question.own_bot
        key = question.table, question.view.seat, question.own_bot
        with self._lock:
            _, bot = self._waiting.pop(key, (0, None))
        if bot is None:
            if question.own_bot not in self._bots:
                raise LookupError("the server was started without this bot")
            bot = external_bot(self._bots[question.own_bot].code, question.spec, SECONDS)
            bot.begin(_scheduler_checks, Random(question.seed))
        elif bot.is_absent:  # It starts afresh, unless it has failed too often.
            bot.end()
            bot.begin(_scheduler_checks, Random(question.seed))
        bot.faults.clear()
        action = (bot.act if question.asked else bot.interrupt)(question.view, question.legal)
        faults = list(bot.faults)
        with self._lock:
            self._waiting[key] = time.monotonic(), bot
        self._end_unused(_MOST_WAITING)
        if faults:
            raise RuntimeError(explain(faults[0].cause, "en"))
        return action

    def _end_unused(self, keep: int) -> None:
        with self._lock:
            spare, since = len(self._waiting) - keep, time.monotonic() - _IDLE_SECONDS
            keys = [
                key for at, (key, (used, _)) in enumerate(self._waiting.items()) if at < spare or used < since
            ]
            unused = [self._waiting.pop(key)[1] for key in keys]
        for bot in unused:
            bot.close()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._end_unused(0)
        end_all_programs()  # those that are still thinking
