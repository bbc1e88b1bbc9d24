"""Tichu behind the game interface."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Final

from hanpan.core.fields import Fields
from hanpan.core.game import Game, Pause, Seat
from hanpan.core.options import declared_in
from hanpan.tichu.rules.actions import Collect, Deal, TichuAction, read_action
from hanpan.tichu.rules.cards import DECK, Card
from hanpan.tichu.rules.choices import TichuChoices, TichuPreview, choices, preview
from hanpan.tichu.rules.events import TichuEvent
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.options import TichuOptions
from hanpan.tichu.rules.view import TichuView


class Tichu(Game[TichuState, TichuAction]):
    name = "tichu"
    players = range(4, 5)
    korean_name = "티츄"
    options = declared_in(TichuOptions)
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

    def new_state(self, players: int, options: Mapping[str, Any]) -> TichuState:
        return TichuState(TichuOptions(**options))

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
