"""Jobs that go through a whole game. They run in a worker, and return little, or text that is ready to send.

This module imports no web framework, so that a worker starts quickly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Final, NamedTuple

from hanpan.coach.board import compare
from hanpan.coach.findings import Position
from hanpan.coach.review import RoundToReview, round_to_review
from hanpan.coach.rounds import Turn, played_round, position_before, read_option
from hanpan.core.game import AnyState
from hanpan.core.options import Options
from hanpan.core.record import Move, Record
from hanpan.core.refusal import Denied
from hanpan.core.spec import GameSpec
from hanpan.game_files import read_games
from hanpan.service.encoding import encode
from hanpan.table.answers import TableInfo
from hanpan.table.frames import replay
from hanpan.table.log import Table, move_entries
from hanpan.table.setup import hashed

_KEPT_POSITIONS: Final = 16


@dataclass(frozen=True)
class StoredGame:
    """Two are equal if they were read from the same text."""

    spec: GameSpec = field(compare=False)
    record: Callable[[], Record] = field(compare=False)
    digest: str

    @classmethod
    def at(cls, table: Table, bodies: Sequence[str]) -> "StoredGame":
        return cls(table.spec, table.recorder(bodies), hashed("\n".join(bodies)))

    @classmethod
    def uploaded(cls, spec: GameSpec, text: str) -> "StoredGame":
        return cls(spec, partial(stored_record, text), hashed(text))


class SeatsRound(NamedTuple):
    game: StoredGame
    round: int
    seat: int

    def turns(self) -> list[Turn]:
        return played_round(self.game.record(), self.round, self.seat, self.game.spec.coach()).turns


class BotsRound(NamedTuple):
    """A round of a seat that is now a bot's. Some of its moves may have been somebody else's."""

    of: SeatsRound
    bots_moves: Callable[[], set[int]]
    since: int
    """Where a second try began."""

    def turns(self) -> list[Turn]:
        places, own, is_own = self.bots_moves(), [], False
        for turn in self.of.turns():
            if turn.played is not None:  # what is held back goes with the move before it
                is_own = turn.seq in places
            if is_own and turn.seq >= self.since:
                own.append(turn)
        return own


class Opening(NamedTuple):
    """How a round is played again."""

    entries: list[str]
    options: Options
    result: int
    """What the seat scored the first time."""
    waits_for_seat: bool


@lru_cache(maxsize=_KEPT_POSITIONS)
def before_turn(of: SeatsRound, seq: int) -> tuple[AnyState, Any]:
    """The game before one of the seat's turns, and the move that was then made.

    A board asks for it at every step, so it is kept, and must not be changed.
    """
    return position_before(of.game.record(), of.round, of.seat, seq, of.game.spec.coach())


def stored_record(text: str) -> Record:
    return next(item for item in read_games(text) if isinstance(item, Record))


def record_text(game: StoredGame) -> str:
    return game.record().dumps()


def outline(text: str) -> tuple[str, list[list[str]]]:
    """The game in a record, and who played each of its rounds."""
    record = stored_record(text)
    return record.game.name, [record.names_in(round + 1) for round in range(len(record.replay().points))]


def replay_json(info: TableInfo, of: SeatsRound) -> str:
    return encode(replay(info, of.game.record(), of.round, of.seat))


def to_review(of: SeatsRound) -> RoundToReview:
    return round_to_review(of.game.spec.coach(), of.game.record(), of.round, of.seat)


def positions_json(of: SeatsRound) -> str:
    coach = of.game.spec.coach()
    return encode(
        [Position(turn.shown(coach), turn.view, turn.by_bot, turn.had_a_choice(coach)) for turn in of.turns()]
    )


def decisions_json(round: BotsRound) -> str:
    coach = round.of.game.spec.coach()
    return encode([turn.shown(coach) for turn in round.turns() if turn.had_a_choice(coach)])


def explanation_json(round: BotsRound, seq: int) -> str:
    turn = _turn_at(round.turns(), seq)
    return encode(compare(round.of.game.spec.coach(), turn.view, turn.legal, [turn.played]))


def opening_until(of: SeatsRound, seq: int, tried: dict[str, Any] | None, now: float) -> Opening:
    """The game up to one of the seat's turns, and then the move that is to be tried, if there is one."""
    record, (state, _) = of.game.record(), before_turn(of, seq)
    end, moves = played_round(record, of.round, of.seat).end, record.moves[:seq]
    if tried and (move := read_option(record.game, state, of.seat, tried)):
        moves.append(Move(of.seat, move))
    waits = bool(tried) or of.seat in state.waiting
    result = of.game.spec.coach().result(end.points[-1], of.seat)
    return Opening(move_entries(moves, now, record.by_bot - {seq}), end.options, result, waits)


def _turn_at(turns: list[Turn], seq: int) -> Turn:
    for turn in turns:
        if turn.seq == seq:
            return turn
    raise Denied(404, "no_such_move")
