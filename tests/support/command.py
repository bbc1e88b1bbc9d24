import json
from typing import NamedTuple

import pytest

from hanpan.cli.dispatch import run


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def hanpan(capsys, monkeypatch):
    """Runs the command in this process: `hanpan("judge", "tichu", "5 5")`."""
    monkeypatch.setenv("HANPAN_LANG", "en")

    def call(*arguments):
        code = run([str(argument) for argument in arguments])
        return Outcome(code, *capsys.readouterr())

    return call
