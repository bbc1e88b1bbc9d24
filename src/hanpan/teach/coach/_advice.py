"""A hint before a move, and an explanation after one."""

from collections.abc import Sequence
from typing import Any

from hanpan.core._game import AnyGame
from hanpan.teach.coach._findings import Explanation, Hint
from hanpan.teach.coach._subject import subject_of


def hint(game: AnyGame, view: Any, legal: Sequence[Any]) -> Hint:
    """For a seat that has some legal move. The same view always gets the same hint."""
    subject = subject_of(game)
    adviser = subject.adviser(view, legal)
    best = adviser.best()
    return Hint(subject.show(view, best), adviser.reasons_for(best)[0], adviser.first_chance())


def explain_move(game: AnyGame, view: Any, legal: Sequence[Any], played: Any) -> Explanation:
    """What speaks for a move. One that the review would call a mistake is owned up to instead."""
    from hanpan.teach.coach._verdict import judge  # it loads NumPy, which the server's own process is spared

    subject = subject_of(game)
    verdict = judge(subject, view, legal, played)
    if verdict and verdict.kind == "mistake":
        return Explanation((), None, verdict)
    if verdict:
        return Explanation(verdict.why, verdict.other, None)
    why, others = subject.adviser(view, legal).reasons_for(played)
    return Explanation(why, subject.show(view, others[0]) if others else None, None)
