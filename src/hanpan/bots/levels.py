"""The bots that come with Hanpan, by game and level."""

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
    """Load all that a level needs, so that it is not timed, by giving it one seat for one round."""
    spec, rng = spec_named(game), Random(0)
    state = spec.game.start()
    rivals = [spec.bot(spec.levels[0], rng)] * (state.players - 1)
    for _ in play_out(spec.game, state, [spec.bot(level, rng), *rivals], rng, rounds=1):
        pass
