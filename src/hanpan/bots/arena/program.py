"""Another process that answers each line with a line, and that cannot make us wait for ever."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

LONGEST_ANSWER = 2**16
_TIME_TO_LEAVE = 1.0
_running: set["Program"] = set()


class Program:
    def __init__(self, command: Sequence[str] | str, environment: Mapping[str, str]) -> None:
        """Raises `OSError` if the program cannot be started."""
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | dict(environment),
            start_new_session=True,  # so that whatever it starts can be ended with it
        )
        _running.add(self)
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Writing can block as well as reading, so both happen on a thread that we need not wait for.
        Thread(target=self._converse, daemon=True).start()

    def ask(self, line: bytes, seconds: float) -> bytes:
        """Raises `TimeoutError`, or `EOFError` if the program has ended."""
        self._questions.put(line + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        if not answer:
            raise EOFError
        return answer

    def close(self, *, gently: bool = True) -> int:
        """End the program, gently by closing its input first. Returns its exit code."""
        self._questions.put(None)
        if gently:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_TIME_TO_LEAVE)
        self.kill_group()
        return self._process.wait()

    def kill_group(self) -> None:
        if sys.platform != "win32" and self in _running:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        _running.discard(self)

    def _converse(self) -> None:
        to_program, from_program = self._process.stdin, self._process.stdout
        assert to_program is not None
        assert from_program is not None
        with suppress(OSError), from_program, to_program:
            while question := self._questions.get():
                to_program.write(question)
                to_program.flush()
                self._answers.put(_next_line(from_program))
        self._answers.put(b"")


def end_all_programs() -> None:
    """For a process that is about to leave without tidying up."""
    for program in list(_running):
        program.kill_group()


def _next_line(stream: IO[bytes]) -> bytes:
    """The next line that is not blank, or nothing at the end."""
    while (line := stream.readline(LONGEST_ANSWER)).isspace():
        pass
    return line
