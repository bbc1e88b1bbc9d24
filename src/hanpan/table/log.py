"""A table is its log, played from the start. Live play, reconnecting and restarting all come through here."""

import json
import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hanpan.core.fields import Fields
from hanpan.core.game import AnyGame, AnyState, Event
from hanpan.core.record import Move, Record, read_move, write_move
from hanpan.games import GAMES
from hanpan.table.messages import Stage
from hanpan.table.setup import Player, Setup

# A page resends only what is unanswered, and a move older than these is refused as stale anyway.
_KEYS_REMEMBERED = 200


@dataclass(frozen=True, slots=True)
class Entry:
    """A new setup, or a move. One with neither starts the clocks afresh."""

    setup: Setup | None = None
    move: Move | None = None
    key: str | None = None
    """Names the request that caused it, so that a resent one applies once."""
    at: float = field(default_factory=lambda: time.time())

    def dumps(self) -> str:
        body: dict[str, object] = {"at": round(self.at, 3)}
        if self.key:
            body["key"] = self.key
        if self.setup:
            body["setup"] = self.setup.model_dump(mode="json")
        if self.move:
            body["move"] = write_move(self.move.seat, self.move.action)
        return json.dumps(body, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str, game: AnyGame | None) -> "Entry":
        body = json.loads(text)
        setup = Setup.model_validate(body["setup"]) if "setup" in body else None
        move = read_move(game, Fields(body["move"])) if game and "move" in body else None
        return cls(setup, move, body.get("key"), body["at"])


def request_key(player: Player, key: str) -> str:
    return f"{player[:12]}:{key}"


class Table:
    def __init__(self, id: str, code: str | None, first: Entry) -> None:
        assert first.setup is not None
        self.id, self._code = id, code
        self.setup = first.setup
        self.game = GAMES[self.setup.game].game
        self.state = self._new_state()
        self.length = 1
        """How many entries the log has."""
        self.rounds = 0
        self.updated = self.asked_at = first.at
        """`asked_at` is when the table began to wait for what it is waiting for."""
        self._keys: deque[str] = deque(maxlen=_KEYS_REMEMBERED)

    @classmethod
    def load(cls, id: str, code: str | None, bodies: Sequence[str]) -> "Table":
        table = cls(id, code, Entry.loads(bodies[0], None))
        table.catch_up(bodies[1:])
        return table

    def _new_state(self) -> AnyState:
        state: AnyState = self.game.start_from(len(self.setup.chairs), self.setup.options)
        return state

    @property
    def seq(self) -> int:
        return self.state.move_count

    @property
    def stage(self) -> Stage:
        if not self.setup.started:
            return "lobby"
        return "over" if self.state.over or self.rounds == self.setup.last_round else "playing"

    @property
    def code(self) -> str | None:
        return None if self.stage == "over" else self._code

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.state.waiting if self.stage == "playing" else ()

    def has_done(self, key: str) -> bool:
        return key in self._keys

    def catch_up(self, bodies: Iterable[str]) -> list[Event]:
        return [event for body in bodies for event in self.apply(Entry.loads(body, self.game))]

    def apply(self, entry: Entry) -> Sequence[Event]:
        events: Sequence[Event] = ()
        if self.stage != "over":
            self.updated = entry.at
        if entry.move:
            asked = self.state.asked_at(None)
            events = self.state.apply(entry.move.seat, entry.move.action)
            self.rounds = len(self.state.points)
            if self.state.asked_at(None) != asked:
                self.asked_at = entry.at
        elif entry.setup:
            in_lobby, self.setup = not self.setup.started, entry.setup
            if in_lobby:
                self.state, self.asked_at = self._new_state(), entry.at
        else:
            self.asked_at = entry.at
        if entry.key:
            self._keys.append(entry.key)
        self.length += 1
        return events

    def record(self, bodies: Iterable[str]) -> Record:
        """The moves in this table's log. They show every hand."""
        moves = [move for body in bodies if (move := Entry.loads(body, self.game).move)]
        names = [chair.name for chair in self.setup.chairs]
        return Record(self.game, self.state.players, self.state.options, moves, names)
