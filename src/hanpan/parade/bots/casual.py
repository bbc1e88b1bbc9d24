"""The `casual` level of Parade: it looks one move ahead, and no further."""

from collections.abc import Sequence

from hanpan.core.bot import Bot
from hanpan.parade import Keep, ParadeAction, ParadeView, Play, leavers, score


class Casual(Bot):
    def act(self, view: ParadeView, legal: Sequence[ParadeAction]) -> ParadeAction:
        if plays := [action for action in legal if isinstance(action, Play)]:
            return min(plays, key=lambda play: _cost_of_play(view, play))
        keeps = [action for action in legal if isinstance(action, Keep)]
        return min(keeps, key=lambda keep: _cost_of_keep(view, keep))


def _cost_of_play(view: ParadeView, play: Play) -> tuple[int, int, int]:
    """The fewest face points, then the fewest cards, then the lowest card."""
    taken = leavers(view.line, play.card)
    return sum(card.value for card in taken), len(taken), play.card.value


def _cost_of_keep(view: ParadeView, keep: Keep) -> tuple[int, int]:
    """The lowest score against the collections as they stand, then the lowest cards."""
    assert view.seat is not None
    collections = list(view.collections)
    collections[view.seat] += keep.cards
    return score(collections, view.two_player_lead).totals[view.seat], sum(card.value for card in keep.cards)
