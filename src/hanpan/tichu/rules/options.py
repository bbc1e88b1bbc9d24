"""What a table may choose. A new option comes last, since printed cards know them by their places."""

from dataclasses import dataclass
from typing import Final

from hanpan.core.options import number, switch

DOUBLE_WIN: Final = 200
HIGHEST_TARGET: Final = 100_000


@dataclass(frozen=True, kw_only=True)
class TichuOptions:
    target: int = number(1000, least=1, most=HIGHEST_TARGET, suggested=(300, 500, 1000))
    one_call_per_team: bool = switch(False, advanced=True)
    fixed_rounds: int = number(0, least=0, most=99, suggested=(0, 4, 8), replaces="target", advanced=True)
    """Unless it is 0, the match has this many rounds."""
    grand_tichu: bool = switch(True, advanced=True)
    double_win_points: int = number(DOUBLE_WIN, least=100, most=500, suggested=(100, 200, 300), advanced=True)
