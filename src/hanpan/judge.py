"""The referee: one question in, one answer out. `docs/commands.md` lists the questions."""

from typing import Any

from hanpan.core.fields import Fields
from hanpan.core.refusal import Unreadable
from hanpan.core.words import explain
from hanpan.games import spec_named


def judge(question: Fields, lang: str) -> dict[str, Any]:
    """The answer, whose `message` says it in words. Raises `Unreadable`."""
    return spec_named(question.get("game", str)).judge(question, lang)


def judge_line(line: str, lang: str) -> dict[str, Any]:
    """The answer to a question in JSON, or an `error` that says why it cannot be read."""
    try:
        return judge(Fields.parse_line(line), lang)
    except Unreadable as error:
        return {"error": explain(error.refusal, lang), "reason": error.refusal.code}
