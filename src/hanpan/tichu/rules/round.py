"""One round, from the deal to the score."""

from collections.abc import Sequence
from typing import Literal, assert_never

from hanpan.core.card import check_held
from hanpan.core.game import Seat
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.actions import CallGrand, CallTichu, Exchange, Gift, NoGrand, Pass, Play
from hanpan.tichu.rules.cards import DRAGON, MAHJONG, Card, as_cards, by_rank, card_points
from hanpan.tichu.rules.combinations import Combination
from hanpan.tichu.rules.events import (
    Called,
    Collected,
    Exchanged,
    LeadPassed,
    Passed,
    Played,
    Ready,
    RoundEnded,
    TichuEvent,
    WentOut,
    WishMet,
)
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.scoring import GRAND_STAKE, TICHU_STAKE, LastSeat, RoundResult, round_points
from hanpan.tichu.rules.trick import check_pass, check_play, read

Phase = Literal["deal", "grand", "exchange", "play", "collect", "gift", "over"]
"""`collect` is the window for bombs after the last pass; `deal` is the time between rounds."""

SEATS = range(4)
_PASSED = [Passed(seat) for seat in SEATS]
PlayerAction = CallGrand | NoGrand | CallTichu | Exchange | Play | Pass | Gift


def partner(seat: Seat) -> Seat:
    return (seat + 2) % 4


def opponents(seat: Seat) -> tuple[Seat, Seat]:
    return (seat + 1) % 4, (seat + 3) % 4


class Round:
    def __init__(self, dealt: Sequence[Sequence[Card]], options: TichuOptions) -> None:
        self.options = options
        self.phase: Phase = "grand"
        self.hands = [by_rank(hand[:8]) for hand in dealt]
        self.undealt = [tuple(hand[8:]) for hand in dealt]
        self.undecided = list(SEATS)
        self.calls = [0, 0, 0, 0]
        self.given: list[tuple[Card, ...]] = [()] * 4
        self.received: list[tuple[Card, ...]] = [()] * 4
        self.has_played = [False] * 4
        self.turn: Seat = 0
        self.trick: list[Played] = []
        self.top: Combination | None = None
        self.passed: list[Seat] = []
        self.wish: int | None = None
        self.taken: list[tuple[Card, ...]] = [()] * 4
        self.out: list[Seat] = []
        self.played_out = False
        self.log: list[TichuEvent] = []
        self.result: RoundResult | None = None
        if not options.grand_tichu:
            self._deal_the_rest()

    @property
    def double_win(self) -> bool:
        return len(self.out) == 2 and self.out[1] == partner(self.out[0])

    def on_turn(self, seat: Seat) -> bool:
        return self.phase == "play" and seat == self.turn

    # What is allowed

    def check(self, seat: Seat, action: PlayerAction) -> Refusal | None:
        match action:
            case Pass():
                return self.check_in_play(seat) or check_pass(
                    self.hands[seat], self.top, self.wish, self.on_turn(seat)
                )
            case Play():
                return self.check_in_play(seat) or check_play(
                    action, self.hands[seat], self.top, self.wish, self.on_turn(seat)
                )
            case CallTichu():
                return self.check_tichu(seat)
            case CallGrand() | NoGrand():
                if self.phase != "grand":
                    return refuse("grand_too_late" if self.options.grand_tichu else "no_grand_here")
                if seat not in self.undecided:
                    return refuse("grand_decided")
                return self._check_one_call(seat) if isinstance(action, CallGrand) else None
            case Exchange():
                return self._check_exchange(seat, action.cards)
            case Gift():
                if self.phase != "gift":
                    return refuse("no_gift_due")
                if seat != self.turn:
                    return refuse("gift_not_yours")
                return None if action.to in opponents(seat) else refuse("gift_to_opponent")
        assert_never(action)

    def check_in_play(self, seat: Seat) -> Refusal | None:
        if self.phase == "grand":
            return refuse("grand_first")
        if self.phase == "exchange":
            return refuse("exchange_first")
        if self.phase == "gift":
            return refuse("gift_first")
        return None if self.hands[seat] else refuse("already_out")

    def check_tichu(self, seat: Seat) -> Refusal | None:
        if self.calls[seat]:
            return refuse("already_called")
        if self.phase == "grand":
            return refuse("tichu_too_early")
        if self.has_played[seat]:
            return refuse("tichu_too_late")
        return refuse("round_over") if self.played_out else self._check_one_call(seat)

    def _check_one_call(self, seat: Seat) -> Refusal | None:
        barred = self.options.one_call_per_team and self.calls[partner(seat)]
        return refuse("partner_called") if barred else None

    def _check_exchange(self, seat: Seat, cards: Sequence[Card]) -> Refusal | None:
        if self.phase == "grand":
            return refuse("grand_first")
        if self.phase != "exchange" or seat not in self.undecided:
            return refuse("already_exchanged")
        return refuse("exchange_three") if len(cards) != 3 else check_held(self.hands[seat], cards)

    # What follows. These take actions that `check` has allowed, and write what happens to the log.

    def apply(self, seat: Seat, action: CallGrand | NoGrand | CallTichu | Exchange | Gift) -> None:
        match action:
            case CallTichu():
                self._call(seat, TICHU_STAKE)
            case CallGrand():
                self._call(seat, GRAND_STAKE)
                self._decide_grand(seat)
            case NoGrand():
                self.log.append(Ready(seat))
                self._decide_grand(seat)
            case Exchange():
                self._give(seat, as_cards(action.cards))
            case Gift():
                self._take_trick(action.to)

    def _call(self, seat: Seat, stake: int) -> None:
        self.calls[seat] = stake
        self.log.append(Called(seat, stake))

    def _decide_grand(self, seat: Seat) -> None:
        self.undecided.remove(seat)
        if not self.undecided:
            self._deal_the_rest()

    def _deal_the_rest(self) -> None:
        self.hands = [by_rank(hand + more) for hand, more in zip(self.hands, self.undealt, strict=True)]
        self.undealt = [()] * 4
        self.phase, self.undecided = "exchange", list(SEATS)

    def _give(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        self.given[seat] = cards
        self._remove(seat, cards)
        self.undecided.remove(seat)
        self.log.append(Ready(seat))
        if self.undecided:
            return
        for taker in SEATS:
            self.received[taker] = tuple(self.given[(taker + step) % 4][3 - step] for step in (1, 2, 3))
            self.hands[taker] = by_rank(self.hands[taker] + self.received[taker])
        self.phase = "play"
        self.turn = next(holder for holder in SEATS if MAHJONG in self.hands[holder])
        self.log.append(Exchanged(self.turn))

    def _remove(self, seat: Seat, cards: Sequence[Card]) -> None:
        hand = list(self.hands[seat])
        for card in cards:
            hand.remove(card)
        self.hands[seat] = tuple(hand)

    def play(self, seat: Seat, play: Play) -> None:
        combination = read(play, self.top)
        assert isinstance(combination, Combination)
        self._remove(seat, play.cards)
        self.has_played[seat] = True
        played = Played(seat, combination, play.wish)
        self.trick.append(played)
        self.log.append(played)
        self.top, self.passed = combination, []
        if self.wish and combination.holds(self.wish):
            self.log.append(WishMet(seat, self.wish))
            self.wish = None
        self.wish = play.wish or self.wish
        if not self.hands[seat]:
            self.out.append(seat)
            self.log.append(WentOut(seat, len(self.out)))
            self.played_out = len(self.out) == 3 or self.double_win
        if self.played_out:
            self.collect()
        elif combination.kind == "dog":
            self.taken[seat] += combination.cards
            self.trick, self.top = [], None
            self.turn = self._with_cards_from(partner(seat))
            self.log.append(LeadPassed(seat, self.turn))
        else:
            self.phase, self.turn = "play", self._with_cards_from(seat + 1)

    def pass_(self, seat: Seat) -> None:
        self.passed.append(seat)
        self.log.append(_PASSED[seat])
        self.turn = self._with_cards_from(seat + 1)
        if self.turn == self.trick[-1].seat or self.turn in self.passed:
            self.phase = "collect"

    def _with_cards_from(self, seat: Seat) -> Seat:
        while not self.hands[seat % 4]:
            seat += 1
        return seat % 4

    def collect(self) -> None:
        last = self.trick[-1]
        if last.combination.cards == (DRAGON,) and not self.double_win:
            self.phase, self.turn = "gift", last.seat
        else:
            self._take_trick(last.seat)

    def _take_trick(self, taker: Seat) -> None:
        owner = self.trick[-1].seat
        cards = tuple([card for played in self.trick for card in played.combination.cards])
        self.taken[taker] += cards
        self.log.append(Collected(owner, taker, card_points(cards)))
        self.trick, self.top, self.passed = [], None, []
        if self.played_out:
            self.phase, self.wish, self.result = "deal", None, self._score()
            self.log.append(RoundEnded(self.result))
        else:
            self.phase, self.turn = "play", self._with_cards_from(owner)

    def _score(self) -> RoundResult:
        first = self.out[0]
        teams = [0, 0]
        last = None
        if self.double_win:
            teams[first % 2] = self.options.double_win_points
        else:
            seat = self._with_cards_from(0)
            last = LastSeat(
                seat, card_points(self.hands[seat]), (seat + 1) % 4, card_points(self.taken[seat]), first
            )
            teams[last.hand_to % 2] += last.hand_points
            teams[last.tricks_to % 2] += last.trick_points
            for seat in self.out:
                teams[seat % 2] += card_points(self.taken[seat])
        points = round_points(teams, self.calls, first)
        return RoundResult(
            points, (teams[0], teams[1]), tuple(self.calls), tuple(self.out), self.double_win, last
        )
