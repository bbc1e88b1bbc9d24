"""Files of played games, in any format that Hanpan reads."""

import re
from collections.abc import Generator, Iterator
from copy import deepcopy
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from hanpan.core.record import Move, Notice, Record, Unread, left_out, read_records
from hanpan.core.refusal import IllegalMove, Unreadable, refuse
from hanpan.core.text import read_file
from hanpan.games import GAMES, spec_named

MOST_FAULTS = 200
"""Warnings and empty games in a row, with no game between them that has a move."""


class RoundScore(NamedTuple):
    round: int
    """Counted through the whole file."""
    points: tuple[int, ...]
    logged: tuple[int, ...] | None


def read_games(text: str, lenient: bool = False) -> Iterator[Record | Notice]:
    """Each game in a record or a BrettspielWelt log. What comes before an error is still yielded."""
    faults = 0
    for item in _reader(text, lenient):
        faults = 0 if isinstance(item, Record) and item.moves else faults + 1
        if faults > MOST_FAULTS:
            line = item.line if isinstance(item, Notice) else None
            raise Unreadable(refuse("too_many_faults", limit=MOST_FAULTS), line)
        yield item


def _reader(text: str, lenient: bool) -> Iterator[Record | Notice]:
    if "{" in text and re.search(r'^[ \t]*\{ *"', text, re.MULTILINE):
        return read_records(text, lambda name: spec_named(name).game, lenient)
    for spec in GAMES.values():
        if games := spec.read_log(text, lenient):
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
    return (item for item in check_games(text) if not isinstance(item, Record))


def check_games(text: str, lenient: bool = False) -> Iterator[RoundScore | Notice | Record]:
    """What `referee` yields, and after each game's scores a record of its finished rounds, if it has any.

    If `lenient`, a round with an illegal move or an unreadable line is left out, with a notice.
    """
    rounds, open_at = 0, None
    for item in read_games(text, lenient):
        if open_at:  # Said only now: where an error is what cut the round short, the error says enough.
            yield Notice(open_at, refuse("round_cut_short"))
            open_at = None
        if isinstance(item, Notice):
            yield item
        else:
            rounds, open_at = yield from _check_game(item, rounds, lenient)
    if open_at:
        yield Notice(open_at, refuse("round_cut_short"))


def _check_game(
    record: Record, before: int, lenient: bool
) -> Generator[RoundScore | Notice | Record, None, tuple[int, int | None]]:
    """Returns how many rounds the file has had, and the last line of a round that is left unfinished."""
    kept = replace(record, moves=[], later_names={})
    state, settled = record.new_state(), record.new_state()
    rounds, open_at = 0, None
    for dealt, moves in enumerate(_by_deal(record.moves), 1):
        if open_at and lenient:
            yield Notice(open_at, refuse("round_cut_short"))
            state = deepcopy(settled)
        try:
            for made, (move, points) in enumerate(replace(record, moves=moves).steps(state), 1):
                open_at = None if points else move.line
                if points:
                    rounds += 1
                    kept.moves += moves[:made]
                    kept.credit(rounds, record.names_in(dealt))
                    settled = deepcopy(state) if lenient else settled
                    yield from _score(before + rounds, points, move)
        except IllegalMove as error:
            if not lenient:
                raise
            action = next(move.action for move in moves if move.line == error.line)
            yield from left_out(error.line or 0, (action if isinstance(action, Unread) else error).refusal)
            state, open_at = deepcopy(settled), None
    if kept.moves:
        bots_lines = {record.moves[place].line for place in record.by_bot}
        kept.by_bot = {place for place, move in enumerate(kept.moves) if move.line in bots_lines}
        yield kept
    return before + rounds, open_at


def _by_deal(moves: list[Move]) -> Iterator[list[Move]]:
    start = 0
    for place, move in enumerate(moves):
        if place and move.action.do == "deal":
            yield moves[start:place]
            start = place
    yield moves[start:]


def _score(round: int, points: tuple[int, ...], last: Move) -> Iterator[RoundScore | Notice]:
    yield RoundScore(round, points, last.logged)
    if last.logged not in (None, points):
        logged, counted = (" : ".join(map(str, score or ())) for score in (last.logged, points))
        yield Notice(last.line or 0, refuse("score_differs", round=round, logged=logged, points=counted))
