"""Runs a `module:Class` bot in a process of its own, where it can crash, hang or print and harm nothing.

Questions arrive from the arena that started this process, pickled; answers leave as an `exec:` bot's do.
"""

import inspect
import os
import pickle
import random
import sys
import traceback
from base64 import b64decode
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import orjson


class _Runner:
    def __init__(self, name: str) -> None:
        self._name = name
        self._bot: Any = None

    def answer(self, ask: str, *details: Any) -> object:
        if ask == "begin":
            self._begin(*details)
            return None
        method = getattr(self._bot, ask, None)
        action = method(*details) if method else None
        return action if action is None or is_dataclass(action) else {"do": repr(action)}

    def _begin(self, seed: int) -> None:
        random.seed(seed)
        module, _, class_name = self._name.partition(":")
        bot_class = getattr(import_module(module.removesuffix(".py")), class_name)
        parameters = list(inspect.signature(bot_class).parameters.values())
        takes_rng = any(each.name == "rng" or each.default is each.empty for each in parameters[:1])
        self._bot = bot_class(random.Random(seed)) if takes_rng else bot_class()
        if not callable(getattr(self._bot, "act", None)):
            raise TypeError(f"{class_name} has no method act(view, legal)")


def _describe(error: Exception) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    ours = frame.filename == __file__ or "importlib" in frame.filename
    place = "" if ours else f"{Path(frame.filename).name}:{frame.lineno}: "
    return f"{place}{type(error).__name__}: {error}"


def main(name: str) -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    runner = _Runner(name)
    for line in sys.stdin.buffer:
        try:
            answer = orjson.dumps(runner.answer(*pickle.loads(b64decode(line))))
        except Exception as error:
            answer = orjson.dumps({"error": _describe(error)[:1000]})
        sys.stdout.flush()
        answers.write(answer + b"\n")
        answers.flush()


if __name__ == "__main__":
    main(sys.argv[1])
