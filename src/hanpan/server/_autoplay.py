"""A legal move from a frame alone, as a hurried player would tap it. For load runs and tests."""

from random import Random
from typing import Any

Json = dict[str, Any]


def any_move(frame: Json, rng: Random) -> Json | None:
    """`None` unless the table is waiting for the frame's seat."""
    if frame["seat"] not in frame["table"]["waiting"]:
        return None
    return _BY_GAME[frame["table"]["game"]](frame["view"], frame["choices"], rng)


def _tichu(view: Json, choices: Json, rng: Random) -> Json:
    match view["phase"]:
        case "grand":
            return {"do": "no_grand"}
        case "exchange":
            return {"do": "exchange", "cards": rng.sample(view["hand"], 3)}
        case "gift":
            return {"do": "gift", "to": (view["seat"] + 1) % 4}
    moves = [{"do": "play", "cards": play["cards"], "phoenix": play["phoenix"]} for play in choices["plays"]]
    return rng.choice(moves if choices["why_no_pass"] else [*moves, {"do": "pass"}])


def _parade(view: Json, choices: Json, rng: Random) -> Json:
    if view["phase"] == "keep":
        return {"do": "keep", "cards": rng.sample(view["hand"], 2)}
    return {"do": "play", "card": rng.choice(view["hand"])}


_BY_GAME = {"tichu": _tichu, "parade": _parade}
