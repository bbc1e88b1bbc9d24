"""Files of played games, in any format that Hanpan reads."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hanpan.core.record import Notice, Record, read_records
from hanpan.core.refusal import Unreadable, refuse
from hanpan.core.text import read_file
from hanpan.games import GAMES, spec_named


class RoundScore(NamedTuple):
    round: int
    """Counted through the whole file."""
    points: tuple[int, ...]
    logged: tuple[int, ...] | None


def read_games(text: str) -> Iterator[Record | Notice]:
    """Each game in a record or a BrettspielWelt log. What comes before an error is still yielded."""
    if re.search(r'^[ \t]*\{ *"', text, re.MULTILINE):
        return read_records(text, lambda name: spec_named(name).game)
    for spec in GAMES.values():
        if games := spec.read_log(text):
            return games
    raise Unreadable(refuse("no_game_in_file"), 1)


def load_records(path: str | PathLike[str]) -> list[Record]:
    """The games in a Hanpan record or a BrettspielWelt log. Raises `Unreadable` or `IllegalMove`."""
    records = [item for item in read_games(read_file(Path(path))) if isinstance(item, Record)]
    for record in records:
        record.replay()
    return records


def referee(text: str) -> Iterator[RoundScore | Notice]:
    """Check every move, and count every finished round."""
    number, open_since = 0, None
    for item in read_games(text):
        if open_since:
            yield Notice(open_since, refuse("round_cut_short"))
            open_since = None
        if isinstance(item, Notice):
            yield item
            continue
        for move, points in item.steps(item.new_state()):
            open_since = None if points else move.line
            if points:
                number += 1
                yield RoundScore(number, points, move.logged)
                if move.logged not in (None, points):
                    logged, counted = (" : ".join(map(str, score or ())) for score in (move.logged, points))
                    yield Notice(
                        move.line or 0, refuse("score_differs", round=number, logged=logged, points=counted)
                    )
    if open_since:
        yield Notice(open_since, refuse("round_cut_short"))
