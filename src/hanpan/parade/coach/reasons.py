"""Why one Parade move rather than another: whose score accounts for it, and a fact that bears on that."""

from collections.abc import Iterator
from itertools import chain

from hanpan.coach.adviser import Contrast
from hanpan.coach.findings import Phrase, Reason, reason
from hanpan.parade.coach import facts
from hanpan.parade.coach.facts import Pair, Weighed


def reason_for(pair: Pair, contrast: Contrast) -> Reason:
    wins, own, rivals = (contrast.changes[measure] for measure in ("wins", "own", "rivals"))
    percents = wins.percents
    is_likelier = contrast.gap and wins.gain > 0 and percents["chance"] > percents["instead"]
    saves, costs = -own.gain if own.gain <= -0.5 else 0, rivals.gain if rivals.gain >= 0.3 else 0
    can_compare = contrast.gap and pair.is_scored_alike
    if can_compare and saves and saves >= costs:
        kind, scores = "own-score", own
    elif can_compare and costs:
        kind, scores = "rivals-scores", rivals
    else:
        kind, scores = "chances" if is_likelier else "outlook" if contrast.gap else "equal", own
    when = pair.move.when_scored
    averages = reason(kind, points=round(scores.after, 1), otherwise=round(scores.instead, 1), when=when)
    numbers = (*[reason("chances", **percents)] * bool(is_likelier), *[averages] * (kind != "chances"))
    return Reason(
        Phrase(f"aim-{kind}"), numbers, next(bearing_on(kind, pair), None), tuple(facts.against(pair))
    )


def bearing_on(kind: str, pair: Pair) -> Iterator[Phrase]:
    """The facts that may explain this kind of difference, the best first."""

    def weightiest(own: Iterator[Weighed], rivals: Iterator[Weighed]) -> list[Weighed]:
        found = chain(own if kind != "rivals-scores" else (), rivals if kind != "own-score" else ())
        return sorted(found, key=lambda each: -each[0])

    causes = weightiest(facts.own_score(pair), facts.rivals_scores(pair))
    yield from facts.timing(pair)
    yield from (fact for points, fact in causes if points >= pair.price)
    yield from facts.card_kept(pair) if kind != "rivals-scores" else ()
    yield from (fact for points, fact in causes if points < pair.price)
    yield from (fact for _, fact in weightiest(facts.own_colours(pair), facts.rivals_colours(pair)))
