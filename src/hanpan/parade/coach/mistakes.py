"""The kinds of mistake in Parade. Devices store these names, so they never change."""

from typing import Literal

from hanpan.parade.coach.outcome import Outcome

MistakeKind = Literal["last-cards", "ending", "majority", "took-too-much", "wrong-card"]


def mistake_kind(played: Outcome, better: Outcome) -> MistakeKind:
    if played.card is None:
        return "last-cards"
    if played.sixth_colour != better.sixth_colour:
        return "ending"
    seat = played.seat
    for made, wanted in zip(played.score.colours, better.score.colours, strict=True):
        if seat in wanted.majority and wanted.counts[seat] > max(made.counts[seat], 1):
            return "majority"
    return "took-too-much" if played.added > better.added else "wrong-card"
