"""The `beginner` level of Parade: somebody in their first games, with a newcomer's habits."""

from collections.abc import Sequence
from typing import Final

from hanpan.core.bot import Bot
from hanpan.parade import Keep, ParadeAction, ParadeView, Play, leavers

_OVERLOOKS_COLOUR: Final = 0.35  # the share of turns on which it forgets that its card's colour leaves too


class Beginner(Bot):
    """It counts the cards that it would take and not their points, spends its safest cards first,
    now and then overlooks a matching colour, and never thinks of majorities.
    """

    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        if keeps := [action for action in legal if isinstance(action, Keep)]:
            return min(keeps, key=lambda keep: sum(card.value for card in keep.cards))
        overlooks = self.rng.random() < _OVERLOOKS_COLOUR

        def fear(play: Play) -> tuple[int, int]:
            taken = leavers(view.line, play.card)
            return sum(card.value <= play.card.value or not overlooks for card in taken), -play.card.value

        return min((action for action in legal if isinstance(action, Play)), key=fear)
