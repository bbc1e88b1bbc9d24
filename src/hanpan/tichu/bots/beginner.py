"""The `beginner` level of Tichu: somebody in their first games, with a newcomer's habits."""

from collections.abc import Sequence
from typing import Final

from hanpan.tichu import DOG, PHOENIX, CallTichu, Exchange, Gift, NoGrand, Pass, Play, TichuAction, TichuView
from hanpan.tichu.bots.casual import Casual
from hanpan.tichu.bots.casual_play import Outlook, is_bomb
from hanpan.tichu.rules.cards import ACE, by_rank

# Shares of its plays:
_ATTENTIVE: Final = 0.1  # it stops to think, as `casual` does
_HASTY: Final = 0.45  # it spends its highest card to be sure of a trick, or overlooks a long play
_CALLS_WITH: Final = 4  # Aces, Phoenix and Dragon, whatever the rest of the hand
_HIGH: Final = 11


class Beginner(Casual):
    """It sees one trick at a time: it beats whatever it can, breaks up its combinations to do so,
    spends high cards early, overlooks straights, and counts no cards. It respects its partner's call.
    """

    def act(self, view: TichuView, legal: Sequence[TichuAction]) -> TichuAction:
        outlook = Outlook(view)
        if view.phase == "grand":
            return NoGrand()
        if view.phase == "exchange":
            return self.agreed(view, _exchange(outlook))
        if view.phase == "gift":
            return Gift(self.rng.choice(outlook.opponents))
        if CallTichu() in legal and _looks_strong(outlook, self.boldness):
            return CallTichu()
        legal = [action for action in legal if action != CallTichu()]
        if outlook.yields_to_partner or self.rng.random() < _ATTENTIVE:
            return super().act(view, legal)
        plays = [action for action in legal if isinstance(action, Play) and action.wish is None]
        hasty = self.rng.random() < _HASTY
        play = _follow(outlook, plays, Pass() in legal, hasty) if view.trick else _lead(plays, hasty)
        return self.with_wish(view, play) if play else Pass()


def _looks_strong(outlook: Outlook, boldness: int) -> bool:
    view = outlook.view
    tops = sum(card.rank >= ACE for card in view.hand)
    return tops >= _CALLS_WITH - boldness and not view.out and not any(view.calls) and min(view.counts) > 9


def _exchange(outlook: Outlook) -> Exchange:
    """Its two lowest cards for the opponents, even out of a straight, and its best for its partner."""
    hand = by_rank(outlook.view.hand)
    low, second, third, *_ = (card for card in hand if card.suit)
    return Exchange((low, third if outlook.is_calling(outlook.seat) else hand[-1], second))


def _height(play: Play) -> int:
    return max(card.rank for card in play.cards)


def _lead(plays: Sequence[Play], hasty: bool) -> Play:
    """Its lowest card, in the longest play that has it. It forgets the Dog, and hoards the Phoenix."""
    return min(
        plays,
        key=lambda play: (
            is_bomb(play),
            hasty and len(play.cards) > 3,
            PHOENIX in play.cards,
            play.cards == (DOG,),
            min(card.rank for card in play.cards),
            -len(play.cards),
        ),
    )


def _follow(outlook: Outlook, plays: Sequence[Play], may_pass: bool, hasty: bool) -> Play | None:
    """Mostly the lowest play that beats the trick. A partner's trick it tops only with low cards."""
    if not plays:
        return None
    upwards = -1 if hasty and outlook.owner != outlook.partner else 1
    play = min(plays, key=lambda play: (is_bomb(play), upwards * _height(play)))
    if may_pass and outlook.owner == outlook.partner and (is_bomb(play) or _height(play) >= _HIGH):
        return None
    return play
