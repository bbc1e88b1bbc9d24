"""The one registry of games."""

from typing import Final

from hanpan.core.card import tidy
from hanpan.core.refusal import Unreadable, quote, refuse
from hanpan.core.spec import GameSpec
from hanpan.parade.spec import ParadeSpec
from hanpan.tichu.spec import TichuSpec

GAMES: Final[dict[str, GameSpec]] = {spec.name: spec for spec in (TichuSpec(), ParadeSpec())}


def spec_named(name: str) -> GameSpec:
    """Raises `Unreadable`. Korean names are accepted too."""
    for spec in GAMES.values():
        if tidy(name) in (spec.name, spec.game.korean_name):
            return spec
    raise Unreadable(refuse("unknown_game", name=quote(name), known=", ".join(GAMES)))
