"""The rules of Tichu. Start with `TICHU.start()`."""

from hanpan.tichu.rules.actions import (
    CallGrand,
    CallTichu,
    Collect,
    Deal,
    Exchange,
    Gift,
    NoGrand,
    Pass,
    Play,
    TichuAction,
)
from hanpan.tichu.rules.cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, Card, by_rank
from hanpan.tichu.rules.combinations import Combination, readings
from hanpan.tichu.rules.game import TICHU
from hanpan.tichu.rules.match import TichuState
from hanpan.tichu.rules.notation import cards
from hanpan.tichu.rules.view import TichuView

__all__ = [
    "DECK",
    "DOG",
    "DRAGON",
    "MAHJONG",
    "PHOENIX",
    "TICHU",
    "CallGrand",
    "CallTichu",
    "Card",
    "Collect",
    "Combination",
    "Deal",
    "Exchange",
    "Gift",
    "NoGrand",
    "Pass",
    "Play",
    "TichuAction",
    "TichuState",
    "TichuView",
    "by_rank",
    "cards",
    "readings",
]
