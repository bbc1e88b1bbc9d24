"""One round, reviewed for one seat."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from hanpan.coach.findings import ReviewedMove, RoundReview, TurningPoint, Verdict
from hanpan.coach.game_coach import GameCoach
from hanpan.coach.ranking import CERTAIN, FEWEST, Ranking, ranking_of
from hanpan.coach.rounds import Turn, played_round
from hanpan.core.game import Seat
from hanpan.core.record import Record
from hanpan.core.samples import mean

TURNING_POINTS: Final = 3


class RoundToReview(NamedTuple):
    number: int
    turns: list[Turn]
    """Those at which the seat had a choice."""
    outcome: float
    result: int
    by_bot: int


class Judged(NamedTuple):
    move: ReviewedMove
    accuracy: float | None
    point: TurningPoint | None


def review_round(coach: GameCoach, record: Record, number: int, seat: Seat) -> RoundReview:
    round = round_to_review(coach, record, number, seat)
    return summed_up(round, [judge(coach, turn) for turn in round.turns])


def round_to_review(coach: GameCoach, record: Record, number: int, seat: Seat) -> RoundToReview:
    _, turns, end = played_round(record, number, seat, coach)
    choices = [turn for turn in turns if turn.had_a_choice(coach)]
    by_bot = sum(turn.by_bot for turn in turns)
    return RoundToReview(
        number, choices, coach.outcome(end, seat), coach.result(end.points[-1], seat), by_bot
    )


def judge(coach: GameCoach, turn: Turn) -> Judged:
    """A move that a bot made in the person's seat gets only its place on the graph."""
    ranking, shown = ranking_of(coach, turn.view, turn.legal), coach.show(turn.view, turn.played)
    adviser, trials = ranking.adviser, ranking.trials
    played, measure = adviser.listed(turn.played), adviser.graphed
    if turn.by_bot:
        expected = round(adviser.forecast(mean(trials.samples(played, FEWEST, measure))), 1)
        return Judged(ReviewedMove(turn.seq, shown, expected, None, 0.0), None, None)
    expected = round(adviser.forecast(ranking.figure(played, measure)), 1)
    mark = ranking.mark(played)
    cost = round(ranking.cost(played).gap.size, 1) if mark in ("worse", "mistake") else 0.0
    verdict = (
        _mistake(coach, ranking, turn) if mark == "mistake" else None if cost else _find(coach, ranking, turn)
    )
    accuracy = 100 * 0.5 ** (cost / adviser.least_loss)
    point = TurningPoint(turn.shown(coach), verdict) if verdict else None
    return Judged(ReviewedMove(turn.seq, shown, expected, mark, cost), accuracy, point)


def _mistake(coach: GameCoach, ranking: Ranking, turn: Turn) -> Verdict:
    adviser, best = ranking.adviser, ranking.best
    played = adviser.listed(turn.played)
    (size, noise), contrast = ranking.cost(played).gap, ranking.contrast(best, played)
    kind = adviser.mistake_kind(played, best if contrast.is_about_the_call else adviser.without_call(best))
    why = adviser.reason(contrast).in_full
    return Verdict("mistake", coach.show(turn.view, best), round(size, 1), round(noise, 1), why, kind)


def _find(coach: GameCoach, ranking: Ranking, turn: Turn) -> Verdict | None:
    adviser = ranking.adviser
    played = adviser.listed(turn.played)
    for obvious in map(adviser.listed, adviser.obvious()):
        if obvious != played and sum(ranking.first_look(played, obvious)) >= adviser.least_gain:
            gap = ranking.gap(played, obvious)
            if gap and gap.size >= max(adviser.least_gain, CERTAIN * gap.noise):
                why = adviser.reason(ranking.contrast(played, obvious)).in_full
                return Verdict(
                    "good", coach.show(turn.view, obvious), round(gap.size, 1), round(gap.noise, 1), why
                )
    return None


def summed_up(of: RoundToReview, judged: Sequence[Judged]) -> RoundReview:
    moves = tuple(each.move for each in judged)
    accuracies = [each.accuracy for each in judged if each.accuracy is not None]
    return RoundReview(
        round=of.number,
        moves=moves,
        outcome=of.outcome,
        result=of.result,
        turning_points=_greatest([each.point for each in judged if each.point]),
        by_bot=of.by_bot,
        lost=round(sum(move.cost for move in moves if move.mark == "mistake"), 1),
        accuracy=round(mean(accuracies)) if accuracies else None,
    )


def _greatest(found: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    """In the order of play. Only the best find can push a mistake out."""
    by_size = sorted(found, key=lambda point: -point.verdict.difference)
    lesser_finds = [point for point in by_size if point.verdict.kind == "good"][1:]
    ranked = [point for point in by_size if point not in lesser_finds] + lesser_finds
    return tuple(sorted(ranked[:TURNING_POINTS], key=lambda point: point.decision.seq))
