"""Parade behind the game interface."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Final

from hanpan.core.fields import Fields
from hanpan.core.game import Game, Seat
from hanpan.core.options import declared_in
from hanpan.parade.rules.actions import Deal, ParadeAction, read_action
from hanpan.parade.rules.cards import DECK
from hanpan.parade.rules.choices import ParadeChoices, choices
from hanpan.parade.rules.events import ParadeEvent
from hanpan.parade.rules.options import ParadeOptions
from hanpan.parade.rules.state import HAND_SIZE, LINE_SIZE, ParadeState
from hanpan.parade.rules.view import ParadeView


class Parade(Game[ParadeState, ParadeAction]):
    name = "parade"
    players = range(2, 7)
    korean_name = "퍼레이드"
    options = declared_in(ParadeOptions)
    types: ClassVar = {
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

    def new_state(self, players: int, options: Mapping[str, Any]) -> ParadeState:
        return ParadeState(players, ParadeOptions(**options))

    def read_action(self, fields: Fields) -> ParadeAction:
        return read_action(fields)

    def choices(self, state: ParadeState, seat: Seat) -> ParadeChoices:
        return choices(state, seat)


PARADE: Final = Parade()
