"""The referee: one question in, one answer out. `docs/commands.md` lists the questions."""

from typing import Any

from hanpan._games import game_named
from hanpan._words import explain
from hanpan.core._fields import Fields
from hanpan.core._refusal import Unreadable
from hanpan.teach import _judge_parade, _judge_tichu

_JUDGES = {"tichu": _judge_tichu.judge, "parade": _judge_parade.judge}


def judge(question: Fields, lang: str) -> dict[str, Any]:
    """The answer, whose `message` says it in words. Raises `Unreadable`."""
    return _JUDGES[game_named(question.get("game", str)).name](question, lang)


def judge_line(line: str, lang: str) -> dict[str, Any]:
    """The answer to a question in JSON, or an `error` that says why it cannot be read."""
    try:
        return judge(Fields.parse(line), lang)
    except Unreadable as error:
        return {"error": explain(error.refusal, lang), "reason": error.refusal.code}
