"""A game written down: a header, then every deal and move. `docs/formats.md` has the format."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hanpan.core.fields import Fields
from hanpan.core.game import DEALER, AnyGame, AnyState, Seat
from hanpan.core.refusal import HanpanError, Refusal, Unreadable, quote, refuse
from hanpan.core.text import numbered_lines

VERSION = 1


class Move(NamedTuple):
    seat: Seat
    action: Any
    line: int | None = None
    """Where it stood in the file that it was read from."""
    logged: tuple[int, ...] | None = None
    """The points that the file gives for the round that this move ends."""


@dataclass
class Record:
    game: AnyGame
    players: int
    options: dict[str, Any] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    names: list[str] = field(default_factory=list)

    def replay(self) -> AnyState:
        """The position after the last move. Raises `IllegalMove` at the first that breaks a rule."""
        state = self.new_state()
        for _ in self.steps(state):
            pass
        return state

    def dumps(self) -> str:
        state = self.new_state()
        header = {"hanpan": VERSION, "game": self.game.name, "players": self.players}
        lines = [header | {"options": state.options, "names": self.names}]
        for move, points in self.steps(state):
            lines.append(write_move(move.seat, move.action) | ({"points": points} if points else {}))
        return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)

    def new_state(self) -> AnyState:
        state: AnyState = self.game.start_from(self.players, self.options)
        return state

    def steps(self, state: AnyState) -> Iterator[tuple[Move, tuple[int, ...] | None]]:
        """Make each move on `state`, and yield it with the points of the round that it ends, if any."""
        for move in self.moves:
            rounds = len(state.points)
            try:
                state.apply(move.seat, move.action)
            except HanpanError as error:
                error.line = move.line
                raise
            yield move, state.points[-1] if len(state.points) > rounds else None


class Notice(NamedTuple):
    """Something odd about a file that does not stop it from being read."""

    line: int
    what: Refusal


def write_move(seat: Seat, action: Any) -> dict[str, Any]:
    values = ((name, getattr(action, name)) for name in action.__dataclass_fields__)
    fields = {name: value for name, value in values if value is not None}
    return {"seat": "dealer" if seat == DEALER else seat, "do": action.do} | fields


def read_move(game: AnyGame, fields: Fields, line: int | None = None) -> Move:
    seat = DEALER if fields.raw("seat") == "dealer" else fields.get("seat", int)
    logged = tuple(fields.many("points", int)) if "points" in fields else None
    return Move(seat, game.read_action(fields), line, logged)


def read_records(text: str, game_named: Callable[[str], AnyGame]) -> Iterator[Record | Notice]:
    """The records in `text`. On a line that cannot be read, what came before is still yielded."""
    lines = numbered_lines(text)
    record: Record | None = None
    for index, (number, line) in enumerate(lines):
        following = lines[index + 1][1] if index + 1 < len(lines) else None
        if not line.startswith("{") and (record is None or following is None or '"hanpan"' in following):
            continue  # a title or a marker, outside any game
        try:
            fields = Fields.parse(line)
            if "hanpan" in fields:
                finished, record = record, _read_header(fields, game_named)
                if finished:
                    yield finished
            elif record:
                record.moves.append(read_move(record.game, fields, number))
            else:
                raise Unreadable(refuse("no_header"))
        except Unreadable as error:
            if record:
                yield record
                if following is None and error.refusal.code == "not_json" and not text.endswith("\n"):
                    yield Notice(number, refuse("line_cut_short"))
                    return
            raise Unreadable(error.refusal, number) from None
    if record is None:
        raise Unreadable(refuse("no_game_in_file"), 1)
    yield record


def _read_header(fields: Fields, game_named: Callable[[str], AnyGame]) -> Record:
    version = fields.get("hanpan", int)
    if version != VERSION:
        raise Unreadable(refuse("record_version", version=quote(version), known=VERSION))
    record = Record(
        game=game_named(fields.get("game", str)),
        players=fields.get("players", int),
        options=fields.get("options", dict, {}),
        names=fields.many("names", str) if "names" in fields else [],
    )
    record.new_state()
    return record
