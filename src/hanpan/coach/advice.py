"""A hint before a move, and an explanation after one. Both set the move beside its natural alternative."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanpan.coach.adviser import Adviser, Option
from hanpan.coach.findings import Explanation, Hint, Phrase, ShownMove, reason
from hanpan.coach.game_coach import GameCoach
from hanpan.coach.verdict import judge


class _Comparison(NamedTuple):
    instead_of: ShownMove | None
    why: tuple[Phrase, ...]
    close: bool


def hint(coach: GameCoach, view: Any, legal: Sequence[Any]) -> Hint:
    """For a seat that has some legal move. The same view always gets the same hint."""
    adviser = coach.adviser(view, legal)
    best = adviser.best
    instead_of, why, close = _compare(coach, adviser, best)
    return Hint(coach.show(view, best), why, adviser.first_chance(), instead_of, close, adviser.plan(best))


def explain_move(coach: GameCoach, view: Any, legal: Sequence[Any], played: Any) -> Explanation:
    """What speaks for a move. One that the review would call a mistake is owned up to instead."""
    verdict = judge(coach, view, legal, played)
    if verdict and verdict.kind == "mistake":
        return Explanation((), None, verdict)
    if verdict:
        return Explanation(verdict.why, verdict.other, None)
    instead_of, why, _ = _compare(coach, coach.adviser(view, legal), played)
    return Explanation(why, instead_of, None)


def _compare(coach: GameCoach, adviser: Adviser, move: Option) -> _Comparison:
    alternatives = adviser.alternatives(move)
    if not alternatives:
        return _Comparison(None, (adviser.why_forced(move),), False)
    explained = ((other, why) for other in alternatives if (why := adviser.reasons_over(move, other)))
    other, why = next(explained, (alternatives[0], ()))
    shown = coach.show(adviser.view, other)
    if why and not adviser.may_be_close(move, other):
        return _Comparison(shown, why, False)
    trials = adviser.try_out([move, other], adviser.quick_worlds)
    gain, noise = trials.lead(0, 1)
    close = gain + 2 * noise < adviser.least_loss / 2
    if why:
        return _Comparison(shown, why, close)
    if gain >= adviser.least_loss / 2 and (odds := adviser.odds(trials) or adviser.margin(trials)):
        return _Comparison(shown, (odds,), False)
    return _Comparison(shown, (reason("close"),), True)
