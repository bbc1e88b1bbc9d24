"""How `casual` plays its cards: what it leads, when it follows, and when it bombs."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from hanpan.tichu import DECK, DOG, DRAGON, PHOENIX, Card, Play, TichuView, readings
from hanpan.tichu.bots.casual_plan import Plan, plan
from hanpan.tichu.rules.round import opponents, partner

_NEVER: Final = 100.0
_FEW_CARDS: Final = 5


class Outlook:
    """What a player keeps in mind, all of it from the seat's view."""

    def __init__(self, view: TichuView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.partner, self.opponents = partner(view.seat), opponents(view.seat)
        self.owner = view.trick[-1].seat if view.trick else None

    def is_calling(self, seat: int) -> bool:
        """Whether the seat has made a call that can still succeed."""
        return bool(self.view.calls[seat]) and not self.view.out

    @property
    def yields_to_partner(self) -> bool:
        """Whether to let a calling partner go out first: not if a calling opponent is about to."""
        if not self.is_calling(self.partner) or self.view.calls[self.seat] >= self.view.calls[self.partner]:
            return False
        counts = self.view.counts
        return not any(
            self.is_calling(seat) and counts[seat] <= 2 < counts[self.partner] for seat in self.opponents
        )

    def is_threat(self, seat: int) -> bool:
        """Whether an opponent is close to making a call, or to completing a double win."""
        at_stake = self.is_calling(seat) or self.view.out == (partner(seat),)
        return at_stake and self.view.counts[seat] > 0

    def left_after(self, play: Play) -> Plan:
        return plan([card for card in self.view.hand if card not in play.cards])

    def is_sure(self, play: Play) -> bool:
        """Whether only a bomb, or rare luck, can beat it."""
        combination = readings(play.cards, self.view.top)[0]
        size = len(play.cards)
        if size > 3 or all(self.view.counts[seat] < size for seat in self.opponents):
            return True
        seen = {*self.view.hand, *self.view.played}
        unseen = Counter(card.rank for card in DECK if card not in seen)
        return not any(rank > combination.rank and count >= size for rank, count in unseen.items())


def is_bomb(play: Play) -> bool:
    return len(play.cards) >= 4 and readings(play.cards)[0].kind == "bomb"


def _height(cards: Sequence[Card]) -> int:
    return max(card.rank for card in cards)


def choose_lead(outlook: Outlook, plays: Sequence[Play]) -> Play:
    return min(plays, key=lambda play: _cost_of_lead(outlook, play))


def _cost_of_lead(outlook: Outlook, play: Play) -> float:
    counts, left, size = outlook.view.counts, outlook.left_after(play), len(play.cards)
    if outlook.yields_to_partner and left.plays == 0:
        return _NEVER
    if left.plays == 0:
        return -_NEVER
    if play.cards == (DOG,):
        if outlook.yields_to_partner or not counts[outlook.partner]:
            return -_NEVER / 2
        return left.burden + (1.0 if outlook.is_calling(outlook.seat) else -0.5)
    cost = left.burden - 0.05 * size + 0.02 * _height(play.cards)
    if outlook.yields_to_partner:
        # Small combinations, which the partner can take over.
        return cost + 0.3 * size
    if left.plays == 1 and outlook.is_sure(play):
        cost -= 5.0
    if size == 1 and any(counts[seat] == 1 for seat in outlook.opponents):
        cost += 6.0 - 0.25 * _height(play.cards)
    elif size == 1 and counts[outlook.partner] == 1:
        cost -= 1.0
    return cost


def choose_follow(outlook: Outlook, plays: Sequence[Play], may_pass: bool) -> Play | None:
    """The play to make on a trick, or `None` to pass."""
    if outlook.yields_to_partner:
        wanted = [play for play in plays if len(play.cards) < len(outlook.view.hand)]
        plays = wanted if wanted or may_pass else plays
    if not plays:
        return None
    best = min(plays, key=lambda play: _cost_of_follow(outlook, play))
    if not may_pass or len(best.cards) == len(outlook.view.hand):
        return best
    if not is_bomb(best) and _is_worth_playing(outlook, best):
        return best
    return choose_bomb(outlook, plays)


def _cost_of_follow(outlook: Outlook, play: Play) -> float:
    left = outlook.left_after(play)
    if left.plays == 0:
        return -_NEVER
    if is_bomb(play):
        return _NEVER + left.burden
    cost = left.burden + 0.02 * _height(play.cards)
    if left.plays == 1 and not outlook.yields_to_partner and outlook.is_sure(play):
        cost -= 5.0
    if len(play.cards) == 1 and outlook.view.counts[outlook.opponents[0]] == 1:
        cost -= 0.25 * _height(play.cards)
    return cost


def _is_worth_playing(outlook: Outlook, play: Play) -> bool:
    view, left = outlook.view, outlook.left_after(play)
    gain = plan(view.hand).burden - left.burden
    assert outlook.owner is not None
    if outlook.owner == outlook.partner:
        if outlook.yields_to_partner:
            return False
        if outlook.is_calling(outlook.seat) or not view.counts[outlook.partner]:
            return gain > 0 or (left.plays == 1 and outlook.is_sure(play))
        return gain > 0.5 and view.counts[outlook.partner] > _FEW_CARDS
    if left.plays == 1 and outlook.is_sure(play):
        return True
    spare = 0.65 + view.trick_points / 50 * (DRAGON not in play.cards)
    if outlook.is_threat(outlook.owner):
        spare += 1.0
    if view.counts[outlook.owner] <= _FEW_CARDS or len(view.hand) <= _FEW_CARDS:
        spare += 0.5
    if view.top and view.top.rank >= 13 and play.cards in ((PHOENIX,), (DRAGON,)):
        spare += 0.4
    if outlook.yields_to_partner and outlook.partner not in view.passed:
        spare = 0.0
    return gain + spare > 0


def choose_bomb(outlook: Outlook, plays: Sequence[Play]) -> Play | None:
    """A bomb for an opponent's trick, if the trick is worth one."""
    view, owner = outlook.view, outlook.owner
    held = [play for play in plays if is_bomb(play)]
    if outlook.yields_to_partner:
        held = [bomb for bomb in held if outlook.left_after(bomb).plays > 1]
    if not held or owner is None or owner not in outlook.opponents:
        return None
    bomb = min(held, key=lambda play: outlook.left_after(play).burden)
    stops_owner = 0 < view.counts[owner] <= (_FEW_CARDS + 2 if outlook.is_threat(owner) else 3)
    rich = view.trick_points >= 20 and view.trick[-1].combination.cards != (DRAGON,)
    return bomb if stops_owner or rich or outlook.left_after(bomb).plays <= 2 else None
