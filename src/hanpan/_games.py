"""The games that Hanpan knows."""

from typing import Final

from hanpan.core._game import AnyGame
from hanpan.core._record import find_game
from hanpan.parade import PARADE
from hanpan.tichu import TICHU

GAMES: Final[dict[str, AnyGame]] = {game.name: game for game in (TICHU, PARADE)}


def game_named(name: str) -> AnyGame:
    """Raises `Unreadable`. Korean names are accepted too."""
    return find_game(name, GAMES)
