"""Other people's bots, `exec:COMMAND` and `module:Class`, and what happens when they fail.

`docs/writing-bots.md` has the protocol.
"""

import os
import pickle
import re
import shlex
import shutil
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final, Literal, NamedTuple

import orjson

from hanpan.bots.arena.program import Program
from hanpan.core.bot import Bot
from hanpan.core.fields import Fields
from hanpan.core.refusal import Refusal, Unreadable, quote, refuse
from hanpan.core.spec import GameSpec

PROTOCOL: Final = 1
MOST_FAILED_GAMES: Final = (
    3  # games in a row with a hang, or with no answer at all, before we stop starting a bot
)
_LOADING_SECONDS: Final = 120.0
_FIRST_ANSWER_FACTOR: Final = 3

FaultKind = Literal["crashed", "hung", "illegal"]


class Fault(NamedTuple):
    kind: FaultKind
    cause: Refusal


class _Failed(Exception):
    def __init__(self, kind: FaultKind, cause: Refusal) -> None:
        self.fault = Fault(kind, cause)


class ExternalBot(Bot):
    """One seat's bot in another process. Where it fails, `random` moves for it and the fault is noted."""

    def __init__(self, name: str, spec: GameSpec, seconds: float, retired: Fault | None = None) -> None:
        super().__init__()
        self.name, self.retired = name, retired
        self.faults: list[Fault] = []
        self._spec, self._seconds = spec, seconds
        self._program: Program | None = None
        self._failed_games = 0

    def begin(self, check: Callable[[int, Any], Refusal | None], rng: Random) -> None:
        """Take a seat in a new game. `check` says why a seat may not make a move."""
        self.rng, self._check, self.faults = rng, check, []
        self._stand_in = self._spec.bot(self._spec.levels[0], Random(rng.getrandbits(64)))
        self._absent, self._answered = self.retired, False
        if not self._absent:
            try:
                self.prepare()
            except _Failed as failure:
                self._absent = failure.fault

    @property
    def is_absent(self) -> bool:
        """Whether its program is gone until the next `begin`."""
        return self._absent is not None

    def end(self) -> None:
        hopeless = self._absent and (self._absent.kind == "hung" or not self._answered)
        self._failed_games = self._failed_games + 1 if hopeless else 0
        if self._failed_games >= MOST_FAILED_GAMES:
            self.retired = self._absent

    def close(self) -> None:
        if self._program:
            self._program.close()
            self._program = None

    def act(self, view: Any, legal: Sequence[Any]) -> Any:
        if self._absent:
            self.faults.append(self._absent)
            return self._stand_in.act(view, legal)
        return self._move("act", view, legal) or self._stand_in.act(view, legal)

    def interrupt(self, view: Any, legal: Sequence[Any]) -> Any | None:
        return None if self._absent else self._move("interrupt", view, legal)

    def _move(self, ask: str, view: Any, legal: Sequence[Any]) -> Any | None:
        try:
            answer = self._ask(self._question(ask, view, legal), self._seconds)
            self._answered = True
            if answer is None and ask == "interrupt":
                return None
            action = self._read(answer, view, legal)
            if refusal := self._check(view.seat, action):
                raise _Failed("illegal", refusal)
        except _Failed as failure:
            self.faults.append(failure.fault)
            return None
        return action

    def _read(self, answer: object, view: Any, legal: Sequence[Any]) -> Any:
        if type(answer) is int and 0 <= answer < len(legal):
            answer = orjson.loads(orjson.dumps(self._spec.list_moves(view, legal)[answer]))
        if not isinstance(answer, dict):
            raise _Failed("illegal", refuse("bot_no_move", text=quote(orjson.dumps(answer).decode())))
        try:
            return self._spec.game.read_action(Fields(answer))
        except Unreadable as error:
            raise _Failed("illegal", error.refusal) from None

    def _ask(self, question: bytes, seconds: float) -> object:
        if self._program is None:
            try:
                self._program = self._start()
            except OSError as error:
                raise self._lose("crashed", refuse("bot_raised", cause=str(error))) from None
            seconds *= _FIRST_ANSWER_FACTOR
        try:
            line = self._program.ask(question, seconds).decode("utf-8-sig", "replace")
            answer = orjson.loads(line)
        except TimeoutError:
            raise self._lose("hung", refuse("bot_hung", seconds=seconds)) from None
        except EOFError:
            raise self._lose("crashed", refuse("bot_exited", status=str(self._program.close()))) from None
        except orjson.JSONDecodeError:  # its later lines would answer the wrong questions
            raise self._lose("illegal", refuse("bot_not_json", text=quote(line))) from None
        if isinstance(answer, dict) and "error" in answer:
            raise _Failed("crashed", refuse("bot_raised", cause=str(answer["error"])))
        return answer

    def _lose(self, kind: FaultKind, cause: Refusal) -> _Failed:
        """The program is gone for the rest of this game."""
        if self._program:
            self._program.close(gently=False)
        self._program, self._absent = None, Fault(kind, cause)
        return _Failed(kind, cause)

    def prepare(self) -> None:
        """What the program must be told before a game."""

    def _start(self) -> Program:
        return Program(_command(self.name), {})

    def _question(self, ask: str, view: Any, legal: Sequence[Any]) -> bytes:
        question = {"protocol": PROTOCOL, "game": self._spec.name, "ask": ask}
        return orjson.dumps(
            question
            | {"seed": self.rng.getrandbits(31), "view": view, "legal": self._spec.list_moves(view, legal)}
        )


class ClassBot(ExternalBot):
    def prepare(self) -> None:
        self._ask(_pickled("begin", self.rng.getrandbits(64)), _LOADING_SECONDS / _FIRST_ANSWER_FACTOR)

    def _start(self) -> Program:
        # A fixed hash seed, so that a bot that walks over a set of cards plays the same in every process.
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        return Program([sys.executable, "-m", "hanpan.bots.arena.class_runner", self.name], environment)

    def _question(self, ask: str, view: Any, legal: Sequence[Any]) -> bytes:
        return _pickled(ask, view, legal)


def _pickled(*message: object) -> bytes:
    return b64encode(pickle.dumps(message))


def _command(name: str) -> list[str] | str:
    command = name.removeprefix("exec:").strip()
    return command if sys.platform == "win32" else shlex.split(command)


def external_bot(name: str, spec: GameSpec, seconds: float, retired: Fault | None = None) -> ExternalBot:
    return (ExternalBot if name.startswith("exec:") else ClassBot)(name, spec, seconds, retired)


def check_name(name: str, spec: GameSpec) -> None:
    """Raise `Unreadable` if `name` is no bot at all, so that a slip of the keys is not rated as a crash."""
    if name in spec.levels:
        return
    if name.startswith("exec:"):
        cause = _why_not_runnable(name)
    elif re.fullmatch(r"[\w.]+:\w+", name):
        cause = _why_not_loadable(name, spec)
    else:
        cause = refuse("unknown_bot", name=quote(name), known=", ".join(spec.levels))
    if cause:
        raise Unreadable(cause)


def _why_not_runnable(name: str) -> Refusal | None:
    try:
        words = shlex.split(name.removeprefix("exec:"), posix=sys.platform != "win32")
    except ValueError:
        words = []
    if not words:
        return refuse("bot_command", name=quote(name))
    return None if shutil.which(words[0].strip('"')) else refuse("bot_no_program", name=quote(words[0]))


def _why_not_loadable(name: str, spec: GameSpec) -> Refusal | None:
    trial = ClassBot(name, spec, _LOADING_SECONDS)
    try:
        trial.prepare()
    except _Failed as failure:
        cause = failure.fault.cause
        return refuse("bot_not_loaded", name=quote(name), cause=cause.params.get("cause", cause.code))
    finally:
        trial.close()
    return None
