"""What a round's points are worth, given the match score."""

import math

from hanpan.kernels.declare import inner
from hanpan.tichu.bots.kernel.round import Round

# Typical points for us and for them, before our own call: when we go out first, and when we do not.
_FIRST = ((200, 0), (200, -100), (85, 15), (65, 35), (45, 55), (25, 75), (60, -60))
_NOT_FIRST = ((0, 200), (0, 300), (15, 85), (35, 65), (55, 45), (75, 25), (40, 160))
# The chance of winning says little in a match that is as good as over, so points keep some weight.
_POINTS_WEIGHT = 0.3


@inner
def win_chance(ours: float, theirs: float, target: float) -> float:
    """A normal model of the rounds still to come, in its logistic form."""
    to_go = target - max(ours, theirs)
    if to_go <= 0 and ours != theirs:
        return 1.0 if ours > theirs else 0.0
    spread = 135 * math.sqrt(0.6 + max(to_go, 0) / 110)
    return 1 / (1 + math.exp((theirs - ours) / spread))


@inner
def worth(game: Round, team: int, ours: int, theirs: int) -> float:
    """A result for a team, in points: the change in its chance of winning, scaled to a usual round's."""
    before, against, target = game.totals[team], game.totals[1 - team], game.target
    swing = win_chance(before + 300, against, target) - win_chance(before, against + 300, target)
    change = win_chance(before + ours, against + theirs, target) - win_chance(before, against, target)
    return float(_POINTS_WEIGHT * (ours - theirs) + (1 - _POINTS_WEIGHT) * 600 * change / (swing + 0.005))


@inner
def break_even(game: Round, team: int, stake: int) -> float:
    """The chance of going out first at which a call gains as much as it loses: a half, early in a match."""
    gain = loss = 0.0
    for ours, theirs in _FIRST:
        gain += worth(game, team, ours + stake, theirs) - worth(game, team, ours, theirs)
    for ours, theirs in _NOT_FIRST:
        loss += worth(game, team, ours, theirs) - worth(game, team, ours - stake, theirs)
    return loss / (gain + loss)
