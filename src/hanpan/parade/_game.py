"""Parade behind the game interface."""

from random import Random
from typing import ClassVar, Final

from hanpan.core._fields import Fields
from hanpan.core._game import Game, Seat
from hanpan.parade._actions import Deal, ParadeAction, read_action
from hanpan.parade._cards import DECK
from hanpan.parade._choices import ParadeChoices, choices
from hanpan.parade._events import ParadeEvent
from hanpan.parade._state import HAND_SIZE, LINE_SIZE, ParadeState
from hanpan.parade._view import ParadeView


class Parade(Game[ParadeState, ParadeAction]):
    """Option: `two_player_lead` (on)."""

    name = "parade"
    players = range(2, 7)
    _korean_name = "퍼레이드"
    _option_names = ("two_player_lead",)
    _types: ClassVar = {
        "Action": ParadeAction,
        "Event": ParadeEvent,
        "View": ParadeView,
        "Choices": ParadeChoices,
    }

    def dealer_move(self, state: ParadeState, rng: Random) -> ParadeAction:
        deck = tuple(rng.sample(DECK, len(DECK)))
        held = state.players * HAND_SIZE
        hands = tuple(deck[start : start + HAND_SIZE] for start in range(0, held, HAND_SIZE))
        return Deal(
            hands, deck[held : held + LINE_SIZE], deck[held + LINE_SIZE :], rng.randrange(state.players)
        )

    def _start(self, players: int, options: Fields) -> ParadeState:
        return ParadeState(players, options.get("two_player_lead", bool, True))

    def _read_action(self, fields: Fields) -> ParadeAction:
        return read_action(fields)

    def _choices(self, state: ParadeState, seat: Seat) -> ParadeChoices:
        return choices(state, seat)


PARADE: Final = Parade()
