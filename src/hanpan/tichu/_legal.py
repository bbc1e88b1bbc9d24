"""The list of what a seat may do."""

from collections.abc import Sequence
from typing import overload

from hanpan.core._game import Seat
from hanpan.tichu._actions import CallGrand, CallTichu, Exchange, Gift, NoGrand, Pass, Play, TichuAction
from hanpan.tichu._cards import MAHJONG, RANK_LETTERS, Card
from hanpan.tichu._combinations import Combination
from hanpan.tichu._moves import bombs, plays
from hanpan.tichu._round import PlayerAction, Round, opponents

_PASS, _CALL = Pass(), CallTichu()


def playable(round: Round, seat: Seat) -> list[Combination]:
    if round.on_turn(seat):
        return plays(round.hands[seat], round.top, round.wish)
    if round.trick and round.phase != "gift":
        return bombs(round.hands[seat], round.top)
    return []


def legal(round: Round, seat: Seat) -> Sequence[TichuAction]:
    def allowed(*actions: PlayerAction) -> list[TichuAction]:
        return [action for action in actions if not round.check(seat, action)]

    call = [] if round.has_played[seat] else allowed(_CALL)
    if round.phase == "grand":
        return allowed(NoGrand(), CallGrand())
    if round.phase == "exchange":
        return _Exchanges(round.hands[seat], call) if seat in round.undecided else call
    if round.phase == "gift":
        return allowed(*map(Gift, opponents(seat))) + call
    found: list[TichuAction] = []
    for play in playable(round, seat):
        found.append(Play(play.cards, play.phoenix))
        if play.cards[0] is MAHJONG:
            found += [Play(play.cards, play.phoenix, wish) for wish in RANK_LETTERS]
    return found + allowed(_PASS) + call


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
