"""Finding a game's environment."""

from hanpan.games import spec_named
from hanpan.kernels.environment import Engine


def engine_for(game: str, players: int) -> Engine:
    """Raises `Unreadable` for a game or a number of players that there is not."""
    spec = spec_named(game)
    spec.game.start(players)
    return spec.environment(players)
