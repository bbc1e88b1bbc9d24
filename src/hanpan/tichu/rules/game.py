"""Tichu behind the game interface."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Final

from hanpan.core.fields import Fields
from hanpan.core.game import Game, Pause, Seat
from hanpan.core.options import Number, Options, Switch
from hanpan.tichu.rules.actions import Collect, Deal, TichuAction, read_action
from hanpan.tichu.rules.cards import DECK, Card
from hanpan.tichu.rules.choices import TichuChoices, TichuPreview, choices, preview
from hanpan.tichu.rules.events import TichuEvent
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.scoring import BOOK, HouseRules
from hanpan.tichu.rules.view import TichuView

TARGET: Final = Number(name="target", default=1000, least=1, most=100_000, suggested=(300, 500, 1000))
ONE_CALL_PER_TEAM: Final = Switch(name="one_call_per_team", default=False, advanced=True)
FIXED_ROUNDS: Final = Number(
    name="fixed_rounds",
    default=BOOK.fixed_rounds,
    least=0,
    most=99,
    suggested=(0, 4, 8),
    replaces=TARGET.name,
    advanced=True,
)
GRAND_TICHU: Final = Switch(name="grand_tichu", default=BOOK.grand_tichu, advanced=True)
DOUBLE_WIN_POINTS: Final = Number(
    name="double_win_points",
    default=BOOK.double_win_points,
    least=100,
    most=500,
    suggested=(100, 200, 300),
    advanced=True,
)


class Tichu(Game[TichuState, TichuAction]):
    name = "tichu"
    players = range(4, 5)
    korean_name = "티츄"
    options = (TARGET, ONE_CALL_PER_TEAM, FIXED_ROUNDS, GRAND_TICHU, DOUBLE_WIN_POINTS)
    types: ClassVar = {
        "Action": TichuAction,
        "Event": TichuEvent,
        "View": TichuView,
        "Choices": TichuChoices,
        "Preview": TichuPreview,
    }

    def dealer_move(self, state: TichuState, rng: Random) -> TichuAction:
        if state.phase == "collect":
            return Collect()
        deck = rng.sample(DECK, len(DECK))
        return Deal(tuple(tuple(deck[start : start + 14]) for start in range(0, 56, 14)))

    def new_state(self, players: int, options: Options) -> TichuState:
        house = HouseRules(
            options.get(FIXED_ROUNDS.name, BOOK.fixed_rounds),
            bool(options.get(GRAND_TICHU.name, BOOK.grand_tichu)),
            options.get(DOUBLE_WIN_POINTS.name, BOOK.double_win_points),
        )
        return TichuState(options[TARGET.name], bool(options[ONE_CALL_PER_TEAM.name]), house)

    def read_action(self, fields: Fields) -> TichuAction:
        return read_action(fields)

    def choices(self, state: TichuState, seat: Seat) -> TichuChoices:
        return choices(state, seat)

    def preview(self, state: TichuState, seat: Seat, cards: Sequence[str]) -> TichuPreview:
        return preview(state, seat, [Card(card) for card in cards])

    def pause(self, state: TichuState) -> Pause:
        if state.phase == "collect":
            return Pause.WINDOW if any(len(hand) >= 4 for hand in state.round.hands) else Pause.GLANCE
        return Pause.RESULT if state.points else Pause.NONE

    def waits_for(self, state: TichuState, seat: Seat) -> Seat | None:
        """Until the partner has given their cards they may still call, and would then want a better one."""
        partner = (seat + 2) % 4
        return partner if state.phase == "exchange" and partner in state.waiting else None


TICHU: Final = Tichu()
