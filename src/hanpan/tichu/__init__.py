"""The rules of Tichu. Start with `TICHU.start()`."""

from hanpan.tichu._actions import (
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
from hanpan.tichu._cards import DECK, DOG, DRAGON, MAHJONG, PHOENIX, Card, by_rank
from hanpan.tichu._combinations import Combination, readings
from hanpan.tichu._game import TICHU
from hanpan.tichu._match import TichuState
from hanpan.tichu._notation import cards
from hanpan.tichu._view import TichuView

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
