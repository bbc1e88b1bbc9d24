"""What the reasons for several kinds of choice have in common."""

from collections.abc import Iterator
from typing import Final

from hanpan.coach.findings import Phrase, reason
from hanpan.tichu import Combination
from hanpan.tichu.coach.plan import Hand, plan, without
from hanpan.tichu.coach.position import Position, described
from hanpan.tichu.rules.cards import TEN

Reasons = Iterator[Phrase]

NEARLY_OUT: Final = 3
OF_ONE_RANK: Final = ("single", "pair", "triple")
SAFE: Final = 35
"""In percent: a play that is beaten no more often than this should win its trick."""


def phoenix_needed(hand: Hand) -> Reasons:
    """If the plan has it in a long play, or with low cards that would be hard to get rid of otherwise."""
    for play in plan(hand):
        if play.phoenix and len(play.cards) > 1 and (len(play.cards) > 3 or play.rank <= TEN):
            yield reason("phoenix-needed", **described(play, "own_"))


def way_out(at: Position, play: Combination) -> Reasons:
    rest = plan(without(at.view.hand, play.cards))
    if len(rest) == 1 and play.kind != "dog" and at.beaten(play) <= SAFE:
        yield reason("way-out", chance=at.beaten(play), **described(rest[0], "own_"))
