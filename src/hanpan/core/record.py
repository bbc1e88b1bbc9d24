"""A game written down: a header, then every deal and move. `docs/formats.md` has the format."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any, NamedTuple

from hanpan.core.fields import Fields
from hanpan.core.game import DEALER, AnyGame, AnyState, Seat
from hanpan.core.refusal import HanpanError, Refusal, Unreadable, quote, refuse
from hanpan.core.text import check_strays, numbered_lines

VERSION = 1
LONGEST_ROUND = 1000
"""In lines of a file. The rules allow about 350 moves."""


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
    """Who sat down for the first round."""
    later_names: dict[int, list[str]] = field(default_factory=dict)
    """For each round in which a seat has a new player, the names from then on."""
    by_bot: set[int] = field(default_factory=set)
    """The places in `moves` of those that a bot made in a person's seat."""
    practice: bool = False
    """A move was taken back. `moves` has only those that stood."""

    def names_in(self, round: int) -> list[str]:
        """Who played this round, seat by seat. A name that is not known is empty."""
        since = max((first for first in self.later_names if first <= round), default=0)
        return [*self.later_names.get(since, self.names), *[""] * self.players][: self.players]

    def credit(self, round: int, names: list[str]) -> None:
        """Say who played this round. Rounds are credited in order, from 1."""
        if round == 1:
            self.names = names
        elif names != self.names_in(round):
            self.later_names[round] = names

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
        if self.practice:
            lines[0]["practice"] = True
        if self.later_names:
            lines[0]["later_names"] = [
                {"round": round, "names": names} for round, names in sorted(self.later_names.items())
            ]
        for place, (move, points) in enumerate(self.steps(state)):
            lines.append(write_move(move.seat, move.action) | ({"points": points} if points else {}))
            if place in self.by_bot:
                lines[-1]["by_bot"] = True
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


def left_out(line: int, why: Refusal) -> list[Notice]:
    return [Notice(line, why), Notice(line, refuse("round_left_out"))]


class Unread(NamedTuple):
    """Takes an action's place where a lenient reader met a line that it could not use."""

    refusal: Refusal
    do: str
    """`deal` if it looks like one, so that the rounds keep their numbers."""


def write_move(seat: Seat, action: Any) -> dict[str, Any]:
    values = ((name, getattr(action, name)) for name in action.__dataclass_fields__)
    fields = {name: value for name, value in values if value is not None}
    return {"seat": "dealer" if seat == DEALER else seat, "do": action.do} | fields


def read_move(game: AnyGame, fields: Fields, line: int | None = None) -> Move:
    seat = DEALER if fields.raw("seat") == "dealer" else fields.get("seat", int)
    logged = tuple(fields.many("points", int)) if "points" in fields else None
    return Move(seat, game.read_action(fields), line, logged)


def read_records(
    text: str, game_named: Callable[[str], AnyGame], lenient: bool = False
) -> Iterator[Record | Notice]:
    """The records in `text`. On a line that cannot be read, what came before is still yielded.

    If `lenient`, such a line becomes an `Unread` move, and reading goes on.
    """
    record: Record | None = None
    strays = dealt_at = 0
    for (number, line), (_, following) in pairwise(chain(numbered_lines(text), [(0, "")])):
        if not line.startswith("{") and (record is None or not following or '"hanpan"' in following):
            strays += 1  # a title or a marker, outside any game
            check_strays(strays, number)
            continue
        try:
            fields = Fields.parse_line(line)
            if "hanpan" in fields:
                finished, record, dealt_at = record, _read_header(fields, game_named), 0
                if finished:
                    yield finished
            elif record:
                record.moves.append(read_move(record.game, fields, number))
                if "by_bot" in fields and fields.raw("by_bot") is True:
                    record.by_bot.add(len(record.moves) - 1)
                dealt_at = len(record.moves) if record.moves[-1].action.do == "deal" else dealt_at
            else:
                raise Unreadable(refuse("no_header"))
        except Unreadable as error:
            cut = not following and error.refusal.code == "not_json" and not text.endswith("\n")
            if record and lenient and not cut and '"hanpan"' not in line:
                record.moves.append(
                    Move(DEALER, Unread(error.refusal, "deal" if '"deal"' in line else ""), number)
                )
            else:
                if record:
                    yield record
                    if cut:
                        yield Notice(number, refuse("line_cut_short"))
                        return
                raise Unreadable(error.refusal, number) from None
        if len(record.moves) - dealt_at > LONGEST_ROUND:
            yield record
            raise Unreadable(refuse("round_too_long", limit=LONGEST_ROUND), number)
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
        practice="practice" in fields and fields.raw("practice") is True,
    )
    for change in map(Fields, fields.get("later_names", list, [])):
        record.later_names[change.get("round", int)] = change.many("names", str)
    record.new_state()
    return record
