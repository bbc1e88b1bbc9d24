"""The bots that come with Hanpan, by game and level. Each is imported when it is first asked for."""

from functools import cache
from random import Random

from hanpan.bots.play_out import play_out
from hanpan.core.bot import Bot
from hanpan.games import spec_named


def make_bot(game: str, level: str, rng: Random | None = None) -> Bot:
    """A bot of one of the `LEVELS`. Any other name raises `Unreadable`, so names from outside are safe."""
    spec = spec_named(game)
    spec.require_level(level)
    return spec.bot(level, Random() if rng is None else rng)


@cache
def warm_up(game: str, level: str) -> None:
    """Compile or load all that a level needs, by giving it one seat for one round."""
    rng = Random(0)
    box = spec_named(game).game
    state = box.start()
    rivals = [make_bot(game, "casual", rng)] * (state.players - 1)
    for _ in play_out(box, state, [make_bot(game, level, rng), *rivals], rng, rounds=1):
        pass
