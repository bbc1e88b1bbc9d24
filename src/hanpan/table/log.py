"""A table is its log, played from the start. Live play, reconnecting and restarting all come through here."""

import json
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial

from hanpan.core.fields import Fields
from hanpan.core.game import DEALER, AnyGame, AnyState, Event
from hanpan.core.record import Move, Record, read_move, write_move
from hanpan.core.spec import GameSpec
from hanpan.table.lineups import Lineups
from hanpan.table.setup import PACE_FACTORS, Chair, Player, Setup, Stage, StoodIn
from hanpan.table.stand_ins import StandIns
from hanpan.table.this_deal import Made, ThisDeal

# A page resends only what is unanswered, and a move older than these is refused as stale anyway.
_KEYS_REMEMBERED = 200
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True, slots=True)
class Entry:
    """A new setup, a move, or a hint that was taken. One with none of these starts the clocks afresh."""

    at: float
    """In seconds since 1970."""
    setup: Setup | None = None
    move: Move | None = None
    key: str | None = None
    """Names the request that caused it, so that a resent one applies once."""
    stood_in: StoodIn | None = None
    """Why a bot made this move for a person."""
    back_to: int | None = None
    """Comes with a setup, and takes back all but this many moves. Their entries stay in the log."""
    hinted: int | None = None
    """The seat that took its first hint of this round."""

    def dumps(self) -> str:
        body: dict[str, object] = {"at": round(self.at, 3)}
        if self.key:
            body["key"] = self.key
        if self.stood_in:
            body["stood_in"] = self.stood_in
        if self.back_to is not None:
            body["back_to"] = self.back_to
        if self.hinted is not None:
            body["hinted"] = self.hinted
        if self.setup:
            body["setup"] = asdict(self.setup)
        if self.move:
            body["move"] = write_move(self.move.seat, self.move.action)
        return _compact(body)

    @classmethod
    def loads(cls, text: str, game: AnyGame | None) -> "Entry":
        body = json.loads(text)
        setup = Setup.from_json(body["setup"]) if "setup" in body else None
        move = read_move(game, Fields(body["move"])) if game and "move" in body else None
        return cls(body["at"], setup, move, *map(body.get, ("key", "stood_in", "back_to", "hinted")))


def request_key(player: Player, key: str) -> str:
    return f"{player[:12]}:{key}"


class Table:
    def __init__(self, spec: GameSpec, id: str, code: str | None, first: Entry) -> None:
        assert first.setup is not None
        self.id, self._code = id, code
        self.setup = first.setup
        self.spec, self.game = spec, spec.game
        self.state = self._new_state()
        self.length = 1
        """How many entries the log has."""
        self.moves_stored = 0
        """How many of them are moves, with those that were taken back."""
        self.rounds = 0
        self.deal = 0
        """The number of the deal whose hands the views show: 0 before the first."""
        self.stand_ins = StandIns()
        self.lineups = Lineups()
        self.last_mover = DEALER
        self.updated = self.asked_at = first.at
        """`asked_at` is when the present turn began: clocks and the bots' pauses count from it."""
        self.this_deal: ThisDeal | None = None
        """Only while one person is alone with bots."""
        self.seen_at = first.at
        """When such a person will have seen all that has happened."""
        self._has_spectators, self._watched_deal = False, -1
        self._keys: deque[str] = deque(maxlen=_KEYS_REMEMBERED)
        self._note_stage()

    @classmethod
    def load(cls, games: Mapping[str, GameSpec], id: str, code: str | None, bodies: Sequence[str]) -> "Table":
        first = Entry.loads(bodies[0], None)
        assert first.setup is not None
        table = cls(games[first.setup.game], id, code, first)
        table.catch_up(bodies[1:])
        return table

    def _new_state(self) -> AnyState:
        state: AnyState = self.game.start_from(len(self.setup.chairs), self.setup.options)
        return state

    @property
    def seq(self) -> int:
        """How many moves have been made."""
        return self.state.move_count

    @property
    def totals(self) -> list[int]:
        """By team, or by seat where there are no teams; empty until a round has been scored."""
        return [sum(column) for column in zip(*self.state.points, strict=True)]

    @property
    def changes(self) -> int:
        """How many entries are not moves."""
        return self.length - self.moves_stored

    def go_on_from(self, state: AnyState) -> None:
        """For a table whose log is not kept."""
        self.state, self.rounds = state, len(state.points)
        self._note_stage()

    def _note_stage(self) -> None:
        cut_short = self.rounds == self.setup.last_round or self.setup.ended == "given_up"
        self.waiting = self.state.waiting if self.setup.started and not cut_short else ()
        self.stage: Stage = "playing" if self.waiting else "over" if self.setup.started else "lobby"

    @property
    def code(self) -> str | None:
        return None if self.stage == "over" else self._code

    @code.setter
    def code(self, code: str | None) -> None:
        self._code = code

    def note_spectators(self, count: int) -> None:
        if count or self._has_spectators:
            self._watched_deal = self.deal
        self._has_spectators = count > 0

    @property
    def watched(self) -> bool:
        """Whether anybody has watched the present deal. Only this does not follow from the log."""
        return self._has_spectators or self._watched_deal == self.deal

    def has_done(self, key: str) -> bool:
        return key in self._keys

    def catch_up(self, bodies: Iterable[str]) -> list[Event]:
        return [event for body in bodies for event in self.apply(Entry.loads(body, self.game))]

    def apply(self, entry: Entry) -> Sequence[Event]:
        events: Sequence[Event] = ()
        if self.stage != "over":
            self.updated = entry.at
        if entry.move:
            events = self._make(Made(entry.move, entry.stood_in, bool(entry.key)), entry.at)
            self.moves_stored += 1
        elif entry.setup:
            self.stand_ins.note_setup(self.setup, entry.setup)
            before, self.setup = self.setup, entry.setup
            if before.started:
                self.lineups.note_chairs(before.chairs, self.setup.chairs)
            else:
                self.state, self.asked_at = self._new_state(), entry.at
            if entry.back_to is not None:
                self._go_back(entry.back_to, entry.at)
            if not self.setup.solo:
                self.this_deal = None
        elif entry.hinted is not None:
            self.lineups.note_hint(entry.hinted)
        else:
            self.asked_at = entry.at
        if entry.key:
            self._keys.append(entry.key)
        self.length += 1
        self._note_stage()
        return events

    def _make(self, made: Made, at: float) -> Sequence[Event]:
        move, asked, is_deal = made.move, self.state.asked_at(None), self.deal == self.rounds
        this_deal = ThisDeal(self.state) if is_deal and self.setup.solo else self.this_deal
        events, chairs = self.state.apply(move.seat, move.action), self.setup.chairs
        if is_deal:
            self.deal += 1
            self.stand_ins.new_deal()
            self.lineups.note_deal(chairs)
        elif move.seat != DEALER and self.deal:
            self.lineups.note_move(move.seat, chairs[move.seat], bool(made.stood_in))
        if len(self.state.points) > self.rounds:
            self.lineups.note_score(chairs)
        self.stand_ins.note_move(move.seat, made.stood_in, len(events))
        self.rounds, self.last_mover = len(self.state.points), move.seat
        if self.state.asked_at(None) != asked:
            self.asked_at = at
        if this_deal:
            self.this_deal = this_deal
            this_deal.note(made)
            seconds = max(map(self.spec.seconds_to_see, events), default=0)
            self.seen_at = max(self.seen_at, at + seconds * PACE_FACTORS[self.setup.settings.pace])
        return events

    def _go_back(self, seq: int, at: float) -> None:
        assert self.this_deal is not None
        self.state, moves = self.this_deal.until(seq)
        self.deal = self.rounds
        for made in moves:
            self._make(made, at)
        self.asked_at = at

    def recorder(self, bodies: Sequence[str]) -> Callable[[], Record]:
        """Makes the record of this log, which shows every hand. It can be sent to another process."""
        record = partial(Record, self.game, self.state.players, self.state.options)
        lineups = [[played.chair for played in lineup] for lineup in self.lineups.rounds]
        return partial(_record, record, lineups or [self.setup.chairs], self.setup.taken_back > 0, bodies)

    def bots_moves(self, bodies: Sequence[str]) -> Callable[[], set[int]]:
        """Likewise finds the places, in that record, of the moves that bots made in their own seats."""
        return partial(_bots_moves, self.game, bodies)


def _record(
    blank: Callable[[], Record], lineups: Sequence[Sequence[Chair]], practice: bool, bodies: Iterable[str]
) -> Record:
    record, round = blank(), 0
    record.practice = practice
    for number, chairs in enumerate(lineups, 1):
        record.credit(number, [chair.name for chair in chairs])
    for move, stood_in, in_bots_seat in _moves(record.game, bodies):
        round += move.action.do == "deal"
        if round > len(lineups):
            break  # another process has dealt since
        if (stood_in or in_bots_seat) and lineups[round - 1][move.seat].player:
            record.by_bot.add(len(record.moves))
        record.moves.append(move)
    return record


def _bots_moves(game: AnyGame, bodies: Iterable[str]) -> set[int]:
    return {place for place, (*_, in_bots_seat) in enumerate(_moves(game, bodies)) if in_bots_seat}


def _moves(game: AnyGame, bodies: Iterable[str]) -> Iterator[tuple[Move, bool, bool]]:
    """Each move, whether a bot made it for a person, and whether a bot made it in its own seat."""
    chairs: Sequence[Chair] = ()
    for entry in _standing(Entry.loads(body, game) for body in bodies):
        chairs = entry.setup.chairs if entry.setup else chairs
        if move := entry.move:
            yield move, bool(entry.stood_in), move.seat != DEALER and not chairs[move.seat].player


def _standing(entries: Iterable[Entry]) -> list[Entry]:
    """Without the moves that were taken back."""
    kept: dict[int, Entry] = {}
    moves: list[int] = []
    for number, entry in enumerate(entries):
        while entry.back_to is not None and len(moves) > entry.back_to:
            del kept[moves.pop()]
        if entry.move:
            moves.append(number)
        kept[number] = entry
    return list(kept.values())


def move_entries(moves: Iterable[Move], now: float, by_bot: Container[int] = ()) -> list[str]:
    """The log of a table that starts with these moves already made, but for its first entry."""
    return [
        Entry(now, move=move, stood_in="cover" if place in by_bot else None).dumps()
        for place, move in enumerate(moves)
    ]
