"""A legal move from a frame alone, as a hurried player would tap it. For load runs and tests."""

from random import Random

from hanpan.core.spec import Json
from hanpan.games import GAMES


def any_move(frame: Json, rng: Random) -> Json | None:
    """`None` unless the table is waiting for the frame's seat."""
    if frame["seat"] not in frame["table"]["waiting"]:
        return None
    return GAMES[frame["table"]["game"]].any_move(frame["view"], frame["choices"], rng)
