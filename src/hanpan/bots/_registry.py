"""The bots that come with Hanpan, by game and level. Each is imported when it is first asked for."""

from functools import cache
from importlib import import_module
from random import Random
from typing import Final

from hanpan._games import game_named
from hanpan.bots._bot import Bot
from hanpan.bots._table import play_out
from hanpan.core._refusal import Unreadable, quote, refuse

LEVELS: Final = ("random", "casual", "strong", "expert")


def make_bot(game: str, level: str, rng: Random | None = None) -> Bot:
    """A bot of one of the `LEVELS`. Any other name raises `Unreadable`, so names from outside are safe."""
    if level not in LEVELS:
        raise Unreadable(refuse("unknown_level", name=quote(level), known=", ".join(LEVELS)))
    module = import_module(f"hanpan.bots.{game_named(game).name}._{level}")
    bot: Bot = getattr(module, level.title())(Random() if rng is None else rng)
    return bot


@cache
def warm_up(game: str, level: str) -> None:
    """Compile or load all that a level needs, by giving it one seat for one round."""
    rng = Random(0)
    box = game_named(game)
    state = box.start()
    rivals = [make_bot(game, "casual", rng)] * (state.players - 1)
    for _ in play_out(box, state, [make_bot(game, level, rng), *rivals], rng, rounds=1):
        pass
