"""A hint before a move, and an explanation after one."""

from collections.abc import Sequence
from typing import Any

from hanpan.coach.findings import Explanation, Hint
from hanpan.coach.game_coach import GameCoach
from hanpan.coach.verdict import judge


def hint(coach: GameCoach, view: Any, legal: Sequence[Any]) -> Hint:
    """For a seat that has some legal move. The same view always gets the same hint."""
    adviser = coach.adviser(view, legal)
    best = adviser.best()
    return Hint(coach.show(view, best), adviser.reasons_for(best)[0], adviser.first_chance())


def explain_move(coach: GameCoach, view: Any, legal: Sequence[Any], played: Any) -> Explanation:
    """What speaks for a move. One that the review would call a mistake is owned up to instead."""
    verdict = judge(coach, view, legal, played)
    if verdict and verdict.kind == "mistake":
        return Explanation((), None, verdict)
    if verdict:
        return Explanation(verdict.why, verdict.other, None)
    why, others = coach.adviser(view, legal).reasons_for(played)
    return Explanation(why, coach.show(view, others[0]) if others else None, None)
