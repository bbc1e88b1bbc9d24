"""Tichu behind the game interface."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Final

from hanpan.core._fields import Fields
from hanpan.core._game import Game, Pause, Seat
from hanpan.core._refusal import Unreadable, refuse
from hanpan.tichu._actions import Collect, Deal, TichuAction, read_action
from hanpan.tichu._cards import DECK, Card
from hanpan.tichu._choices import TichuChoices, TichuPreview, choices, preview
from hanpan.tichu._events import TichuEvent
from hanpan.tichu._match import TichuState
from hanpan.tichu._view import TichuView

HIGHEST_TARGET: Final = 100_000


class Tichu(Game[TichuState, TichuAction]):
    """Options: `target` (1000) and `one_call_per_team` (off)."""

    name = "tichu"
    players = range(4, 5)
    _korean_name = "티츄"
    _option_names = ("target", "one_call_per_team")
    _types: ClassVar = {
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

    def _start(self, players: int, options: Fields) -> TichuState:
        target = options.get("target", int, 1000)
        if not 1 <= target <= HIGHEST_TARGET:
            raise Unreadable(refuse("field_range", name="target", least=1, most=HIGHEST_TARGET))
        return TichuState(target, options.get("one_call_per_team", bool, False))

    def _read_action(self, fields: Fields) -> TichuAction:
        return read_action(fields)

    def _choices(self, state: TichuState, seat: Seat) -> TichuChoices:
        return choices(state, seat)

    def _preview(self, state: TichuState, seat: Seat, cards: Sequence[str]) -> TichuPreview:
        return preview(state, seat, [Card(card) for card in cards])

    def _pause(self, state: TichuState) -> Pause:
        if state.phase == "collect":
            return Pause.WINDOW if any(len(hand) >= 4 for hand in state._round.hands) else Pause.GLANCE
        return Pause.RESULT if state._results else Pause.NONE


TICHU: Final = Tichu()
