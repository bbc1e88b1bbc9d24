"""One round, reviewed for one seat."""

from collections.abc import Sequence
from typing import Final

from hanpan.core._game import Seat
from hanpan.core._record import Record
from hanpan.teach.coach._findings import Forecast, RoundReview, TurningPoint
from hanpan.teach.coach._rounds import played_round
from hanpan.teach.coach._subject import subject_of

TURNING_POINTS: Final = 3


def review_round(record: Record, number: int, seat: Seat) -> RoundReview:
    from hanpan.teach.coach._verdict import judge  # it loads NumPy, which the server's own process is spared

    subject = subject_of(record.game)
    _, turns, end = played_round(record, number, seat)
    forecasts, found = [], []
    for turn in turns:
        if len(turn.legal) > 1:
            expected = subject.adviser(turn.view, turn.legal).expected(turn.played)
            forecasts.append(Forecast(turn.seq, round(expected, 1)))
            if verdict := judge(subject, turn.view, turn.legal, turn.played):
                found.append(TurningPoint(turn.shown(subject), verdict))
    result = subject.result(end.points[-1], seat)
    return RoundReview(number, tuple(forecasts), subject.outcome(end, seat), result, _greatest(found))


def _greatest(found: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    """In the order of play. Only the best find can push a mistake out."""
    by_size = sorted(found, key=lambda point: -point.verdict.difference)
    lesser_finds = [point for point in by_size if point.verdict.kind == "good"][1:]
    ranked = [point for point in by_size if point not in lesser_finds] + lesser_finds
    return tuple(sorted(ranked[:TURNING_POINTS], key=lambda point: point.decision.seq))
