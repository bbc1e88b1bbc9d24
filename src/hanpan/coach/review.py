"""One round, reviewed for one seat."""

from collections.abc import Sequence
from typing import Final

from hanpan.coach.findings import Forecast, RoundReview, TurningPoint
from hanpan.coach.game_coach import GameCoach
from hanpan.coach.rounds import played_round
from hanpan.coach.verdict import judge
from hanpan.core.game import Seat
from hanpan.core.record import Record

TURNING_POINTS: Final = 3


def review_round(coach: GameCoach, record: Record, number: int, seat: Seat) -> RoundReview:
    _, turns, end = played_round(record, number, seat, coach)
    forecasts, found = [], []
    for turn in turns:
        if turn.had_a_choice(coach):
            expected = coach.adviser(turn.view, turn.legal).expected(turn.played)
            forecasts.append(Forecast(turn.seq, round(expected, 1)))
            if not turn.by_bot and (verdict := judge(coach, turn.view, turn.legal, turn.played)):
                found.append(TurningPoint(turn.shown(coach), verdict))
    result = coach.result(end.points[-1], seat)
    by_bot = sum(turn.by_bot for turn in turns)
    lost = round(sum(point.verdict.difference for point in found if point.verdict.kind == "mistake"), 1)
    outcome = coach.outcome(end, seat)
    return RoundReview(number, tuple(forecasts), outcome, result, _greatest(found), by_bot, lost)


def _greatest(found: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    """In the order of play. Only the best find can push a mistake out."""
    by_size = sorted(found, key=lambda point: -point.verdict.difference)
    lesser_finds = [point for point in by_size if point.verdict.kind == "good"][1:]
    ranked = [point for point in by_size if point not in lesser_finds] + lesser_finds
    return tuple(sorted(ranked[:TURNING_POINTS], key=lambda point: point.decision.seq))
