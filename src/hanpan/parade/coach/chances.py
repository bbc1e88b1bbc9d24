"""From a sample's worth to a chance of winning, by curves fitted to games among `strong` bots.

The worlds flatter the seat, most of all in the last round, for which real rivals have saved their best cards.
"""

from collections.abc import Sequence
from typing import Final

from hanpan.parade.bots.rollout import MARGIN_WEIGHT
from hanpan.parade.coach.outcome import Outcome

_LOST: Final = MARGIN_WEIGHT / 2
"""The most that a lost game is usually worth."""
_WON: Final = 1 - _LOST
"""The least that a won game is worth."""
_UNLESS_ALL: Final = 0.94
"""What a won sample counts, unless all of its batch are won."""
_LATE_PILE: Final = 15


def winning_chances(move: Outcome, worths: Sequence[float]) -> list[float]:
    factor, power = _curve(move)
    won = 1 if min(worths) >= _WON else _UNLESS_ALL
    return [
        0 if each < _LOST else won if each >= _WON else factor * (each / _WON) ** power for each in worths
    ]


def _curve(move: Outcome) -> tuple[float, float]:
    is_final = move.when_scored == "final"
    if move.view.players == 2:
        return (0.36, 1.0) if is_final else (0.86, 1.2)
    return (0.72, 1.9) if is_final else (1.0, 1.9) if move.view.pile <= _LATE_PILE else (0.98, 1.5)
