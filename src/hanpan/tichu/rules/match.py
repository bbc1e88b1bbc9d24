"""A match: rounds until a team has won, or as many as the table has fixed."""

from collections.abc import Sequence

from hanpan.core.card import check_hands
from hanpan.core.game import DEALER, Seat, State
from hanpan.core.refusal import Refusal, refuse
from hanpan.tichu.rules.actions import (
    CallTichu,
    Collect,
    Deal,
    Pass,
    Play,
    PreparedDeal,
    TichuAction,
    check_form,
)
from hanpan.tichu.rules.cards import DECK, Card, as_cards, card_points
from hanpan.tichu.rules.combinations import readings
from hanpan.tichu.rules.events import Dealt, TichuEvent
from hanpan.tichu.rules.legal import legal_on_turn, legal_otherwise
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.prepared import check_prepared, prepared_round
from hanpan.tichu.rules.round import Phase, PlayerAction, Round
from hanpan.tichu.rules.scoring import Pair, RoundResult, winning_team
from hanpan.tichu.rules.trick import check_pass, check_play
from hanpan.tichu.rules.view import TichuView

_DECK = frozenset(DECK)


class TichuState(State[TichuAction, TichuView]):
    """Made by `TICHU.start`."""

    totals: Pair = (0, 0)
    """The score of seats 0 and 2, and of seats 1 and 3."""

    def __init__(self, options: TichuOptions) -> None:
        super().__init__(4)
        self._options = options
        self.round = Round([(), (), (), ()], options)
        """Every hand is in it, so it is for the rules alone, and not part of the public API."""
        self.round.phase = "deal"
        self._results: tuple[RoundResult, ...] = ()
        self._points: list[tuple[int, ...]] = []
        self._dealt_at = self._cleared_at = self._changed_at = self._turn_at = 0

    @property
    def options(self) -> dict[str, int | bool]:
        return dict(vars(self._options))

    @property
    def phase(self) -> Phase:
        return self.round.phase

    @property
    def points(self) -> list[tuple[int, ...]]:
        return self._points.copy()

    @property
    def winners(self) -> tuple[Seat, ...]:
        if not self._options.fixed_rounds:
            team = winning_team(self.totals, self._options.target)
            return () if team is None else (team, team + 2)
        if len(self._results) < self._options.fixed_rounds:
            return ()
        # A draw is a win that all four share.
        return tuple(seat for seat in range(4) if self.totals[seat % 2] == max(self.totals))

    @property
    def waiting(self) -> tuple[Seat, ...]:
        round = self.round
        if round.phase == "play" or round.phase == "gift":
            return (round.turn,)
        if round.phase in ("grand", "exchange"):
            return tuple(round.undecided)
        return () if round.phase == "over" else (DEALER,)

    def legal(self, seat: Seat) -> Sequence[TichuAction]:
        """Plays that differ only in suit are listed once; `apply` takes any of them."""
        round = self.round
        if seat == round.turn and round.phase == "play":
            return legal_on_turn(round, seat)
        if seat == DEALER:
            return [Collect()] if round.phase == "collect" else []
        self.require_player(seat)
        return [] if round.phase in ("deal", "over") else legal_otherwise(round, seat)

    def view(self, seat: Seat | None) -> TichuView:
        self.require_player(seat)
        round = self.round
        return TichuView(
            seat=seat,
            phase=round.phase,
            waiting=self.waiting,
            hand=() if seat is None else round.hands[seat],
            given=() if seat is None else round.given[seat],
            received=() if seat is None else round.received[seat],
            counts=tuple(map(len, round.hands)),
            calls=tuple(round.calls),
            trick=tuple(round.trick),
            trick_points=card_points([card for played in round.trick for card in played.combination.cards]),
            passed=tuple(round.passed),
            wish=round.wish,
            taken=tuple(round.taken),
            taken_points=tuple(map(card_points, round.taken)),
            out=tuple(round.out),
            log=tuple(round.log),
            rounds=self._results,
            totals=self.totals,
            winners=self.winners,
            **vars(self._options),
        )

    def own_fields(self, seat: Seat) -> dict[str, object]:
        round = self.round
        return {
            "seat": seat,
            "hand": round.hands[seat],
            "given": round.given[seat],
            "received": round.received[seat],
        }

    def check(self, seat: Seat, action: TichuAction) -> Refusal | None:
        round = self.round
        # Nearly every move is a legal play or pass on turn. All else takes the long way, which says why not.
        try:
            if seat == round.turn and round.phase == "play":
                if type(action) is Pass:
                    return check_pass(round.hands[seat], round.top, round.wish, True)
                if type(action) is Play and not check_play(
                    action, round.hands[seat], round.top, round.wish, True
                ):
                    return None
        except (TypeError, ValueError):
            pass
        return super().check(seat, action)

    def check_move(self, seat: Seat, action: TichuAction) -> Refusal | None:
        phase = self.round.phase
        if isinstance(action, PlayerAction):
            if seat == DEALER:
                return refuse("players_only")
            return (
                refuse("round_over")
                if phase == "deal"
                else check_form(action) or self.round.check(seat, action)
            )
        if not isinstance(action, (Deal, Collect)):
            return refuse("unknown_action", name=type(action).__name__)
        if seat != DEALER:
            return refuse("dealer_only")
        if isinstance(action, PreparedDeal):
            return refuse("bad_tichu_deal") if self.move_count else check_prepared(action, self._options)
        if isinstance(action, Deal):
            return refuse("round_not_over") if phase != "deal" else _check_deal(action.hands)
        return None if phase == "collect" else refuse("trick_still_open")

    def make_move(self, seat: Seat, action: TichuAction) -> list[TichuEvent]:
        round = self.round
        phase, logged = round.phase, len(round.log)
        if action.do == "pass":
            round.pass_(seat)
            self._turn_at = self.move_count
        elif action.do == "play":
            round.play(seat, action)
        elif action.do == "collect":
            round.collect()
        elif action.do == "deal":
            round, logged = self._deal(action), 0
        else:
            round.apply(seat, action)
        if round.result:
            self._add(round.result)
        if action.do == "play" or round.phase != phase:
            self._changed_at = self._turn_at = self.move_count
            if not round.trick:
                self._cleared_at = self.move_count
        return round.log[logged:]

    def _deal(self, deal: Deal) -> Round:
        if isinstance(deal, PreparedDeal):
            self.round, self.totals = prepared_round(deal, self._options), deal.totals
        else:
            self.round = Round([as_cards(hand) for hand in deal.hands], self._options)
            self.round.log.append(Dealt(len(self._results) + 1))
        self._dealt_at = self.move_count
        return self.round

    def _add(self, result: RoundResult) -> None:
        self._results += (result,)
        self._points.append(result.points)
        self.totals = self.totals[0] + result.points[0], self.totals[1] + result.points[1]
        if self.winners:
            self.round.phase = "over"

    def asked_at(self, action: TichuAction | None) -> int:
        if action is None:
            return self._turn_at
        if isinstance(action, CallTichu):
            return self._dealt_at
        # Bombs that race are each checked against the new top, so only a new trick makes one stale.
        if isinstance(action, Play) and any(found.kind == "bomb" for found in readings(action.cards)):
            return self._cleared_at
        return self._changed_at


def _check_deal(hands: Sequence[Sequence[Card]]) -> Refusal | None:
    if check_hands(hands, _DECK):
        return refuse("bad_tichu_deal")
    whole_deck = {card for hand in hands for card in hand} == _DECK
    return None if whole_deck and [len(hand) for hand in hands] == [14] * 4 else refuse("bad_tichu_deal")
