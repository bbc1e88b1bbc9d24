"""The list of what a seat may do."""

from collections.abc import Sequence
from functools import lru_cache
from typing import overload

from hanpan.core.game import Seat
from hanpan.tichu.rules.actions import CallGrand, CallTichu, Exchange, Gift, NoGrand, Pass, Play, TichuAction
from hanpan.tichu.rules.cards import MAHJONG, RANK_LETTERS, Card
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.moves import bombs, can_meet, holds_bomb, plays
from hanpan.tichu.rules.round import SEATS, Phase, PlayerAction, Round

_PASS, _CALL = Pass(), CallTichu()
_CHOICES: dict[Phase, list[PlayerAction]] = {
    "grand": [NoGrand(), CallGrand()],
    "gift": [*map(Gift, SEATS), _CALL],
}
_play = lru_cache(2**11)(Play)


def playable(round: Round, seat: Seat) -> list[Combination]:
    if round.on_turn(seat):
        return plays(round.hands[seat], round.top, round.wish)
    if round.trick and round.phase != "gift" and holds_bomb(round.hands[seat]):
        return bombs(round.hands[seat], round.top)
    return []


def legal_on_turn(round: Round, seat: Seat) -> list[TichuAction]:
    hand, top, wish = round.hands[seat], round.top, round.wish
    found = _actions(plays(hand, top, wish), MAHJONG in hand)
    if top and not (wish and can_meet(hand, top, wish)):
        found.append(_PASS)
    if not round.has_played[seat] and not round.check_tichu(seat):
        found.append(_CALL)
    return found


def legal_otherwise(round: Round, seat: Seat) -> Sequence[TichuAction]:
    found = _actions(playable(round, seat), False)
    found += [action for action in _CHOICES.get(round.phase, [_CALL]) if not round.check(seat, action)]
    if round.phase == "exchange" and seat in round.undecided:
        return _Exchanges(round.hands[seat], found)
    return found


def _actions(combinations: list[Combination], with_wishes: bool) -> list[TichuAction]:
    found: list[TichuAction] = []
    for each in combinations:
        found.append(_play(each.cards, each.phoenix))
        if with_wishes and each.cards[0] is MAHJONG:
            found += [_play(each.cards, each.phoenix, wish) for wish in RANK_LETTERS]
    return found


class _Exchanges(Sequence[TichuAction]):
    """The 2,184 ways to give three of 14 cards, each made only when asked for, and then `others`."""

    def __init__(self, hand: Sequence[Card], others: Sequence[TichuAction]) -> None:
        self._hand, self._others = hand, others
        self._ways = len(hand) * (len(hand) - 1) * (len(hand) - 2)

    def __len__(self) -> int:
        return self._ways + len(self._others)

    def __contains__(self, action: object) -> bool:
        if isinstance(action, Exchange):
            return len(action.cards) == 3 == len(set(action.cards).intersection(self._hand))
        return action in self._others

    @overload
    def __getitem__(self, index: int) -> TichuAction: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[TichuAction]: ...
    def __getitem__(self, index: int | slice) -> TichuAction | Sequence[TichuAction]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        index = range(len(self))[index]
        if index >= self._ways:
            return self._others[index - self._ways]
        left, cards = list(self._hand), []
        for _ in range(3):
            index, place = divmod(index, len(left))
            cards.append(left.pop(place))
        return Exchange(tuple(cards))
