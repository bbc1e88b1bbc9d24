"""Files of played games, in any format that Hanpan reads."""

import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hanpan._games import GAMES
from hanpan.core._record import Notice, Record, read_records
from hanpan.core._refusal import refuse
from hanpan.core._text import read_file
from hanpan.tichu._bsw import read_log


class RoundScore(NamedTuple):
    round: int
    """Counted through the whole file."""
    points: tuple[int, ...]
    logged: tuple[int, ...] | None


def read_games(text: str) -> Iterator[Record | Notice]:
    """Each game in a record or a BrettspielWelt log. What comes before an error is still yielded."""
    return read_records(text, GAMES) if re.search(r'^[ \t]*\{ *"', text, re.MULTILINE) else read_log(text)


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
        for move, points in item._steps(item._start()):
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
